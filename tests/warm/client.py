"""client.py ADDRESS ARGUMENTS: has a server run the arguments, and ends as they did. It imports little, to be quick."""

import _signal
import _socket
import ctypes
import marshal
import os
import sys

PR_SET_PDEATHSIG = 1
STREAMS = b"".join(number.to_bytes(4, sys.byteorder) for number in range(3))

ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, _signal.SIGKILL)
server = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET)
server.connect(sys.argv[1])
folder = os.getcwd()  # noqa: PTH109  (pathlib is slow to import)
request = marshal.dumps((sys.argv[2:], folder, dict(os.environ), os.sched_getaffinity(0)))
server.sendmsg([request], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, STREAMS)])
status = int(server.recv(16))
if status < 0:
    if -status != _signal.SIGKILL:
        _signal.signal(-status, _signal.SIG_DFL)
    os.kill(os.getpid(), -status)
os._exit(status)
