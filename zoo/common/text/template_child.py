"""Renders chat templates, as a script of its own: one comes from the checkpoint, and may loop or grow without end.

Each request on the standard streams is a pickle of (template, variables, date). Its reply is (text, None) or
(None, the error).
"""

import faulthandler
import json
import os
import pickle
import signal
import sys
from functools import cache
from typing import NoReturn

import jinja2
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment


class _GenerationTag(Extension):
    """{% generation %} marks the assistant's words for training, and renders as its contents."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[jinja2.nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _raise_exception(message: str) -> NoReturn:
    raise jinja2.TemplateError(message)


@cache
def _compile(template: str) -> jinja2.Template:
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols", _GenerationTag]
    )
    environment.filters["tojson"] = lambda value, **options: json.dumps(value, **{"ensure_ascii": False, **options})
    return environment.from_string(template, globals={"raise_exception": _raise_exception})


def main(seconds: int, memory_bytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which may go on
    if sys.platform == "linux":
        import resource

        already, hard = resource.getrlimit(resource.RLIMIT_AS)
        if not 0 <= already < memory_bytes:
            resource.setrlimit(resource.RLIMIT_AS, (memory_bytes, hard))
    requests = os.fdopen(0, "rb")
    while requests.peek(1):
        template, variables, date = pickle.load(requests)
        faulthandler.dump_traceback_later(seconds, exit=True)  # which also stops one long operation in C
        reply: tuple[str | None, str | None]
        try:
            reply = _compile(template).render(variables, strftime_now=date.strftime), None
        except MemoryError:
            os._exit(1)
        except Exception as error:  # a template can raise any
            reply = None, f"{error!s:.300}"
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.flush()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
