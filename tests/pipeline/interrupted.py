"""interrupted.py CHECKPOINT OUTPUT CACHE PATTERN SIGNAL: an export that signals itself before a file would appear."""

import os
import sys
from fnmatch import fnmatch

from tests.support import export

checkpoint, output, cache, pattern, number = sys.argv[1:]


def hook(event, arguments):
    if event == "os.rename" and fnmatch(str(arguments[1]), pattern):
        os.kill(os.getpid(), int(number))


sys.addaudithook(hook)
export(checkpoint, output, chunks=2, skip_compile=False, skip_validate=False, cache_dir=cache)
