"""`python -m tests.warm ARGUMENTS` is `zoo ARGUMENTS`, set up as a worker of pytest is."""

import gc

from tests import cores, warm
from zoo.cli import main

cores.use_one_thread()
cores.keep_to_share(1, 2)
gc.set_threshold(100_000)
with warm.serving("qnn"):
    warm.fork_zoos_children()
    main()
