"""Matches regular expressions, as a script of its own: `re` cannot be stopped once it has begun to backtrack.

The standard input is the JSON of [patterns, names]. The output is that of the first pattern that matches the whole of
each name, by its index; or of the error, as a string.
"""

import faulthandler
import json
import re
import sys


def main(seconds: float) -> None:
    faulthandler.dump_traceback_later(seconds, exit=True)
    patterns, names = json.load(sys.stdin)
    try:
        compiled = list(map(re.compile, patterns))
    except (re.error, RecursionError, OverflowError) as error:
        json.dump(str(error), sys.stdout)
        return
    first = [next((index for index, one in enumerate(compiled) if one.fullmatch(name)), None) for name in names]
    json.dump(first, sys.stdout)


if __name__ == "__main__":
    main(float(sys.argv[1]))
