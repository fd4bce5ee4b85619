"""A small model proposes tokens for a large one."""

from weakref import WeakKeyDictionary

from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.engine import DecodeState
from zoo.common.llm.run.graphs import GraphEngine
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.sampling import Sampler
from zoo.common.llm.run.speculation import Speculator, checked, propose, room


def with_draft(model: Model) -> Model:
    """Lets a model use its bundle's draft, if it has one and runs in zoo's own loop."""
    if len(model.manifest.models) > 1 and model.graphs and not model.text_engine:
        model.speculator = _drafting(model, model.graphs)
    return model


def _drafting(model: Model, engine: GraphEngine) -> Speculator:
    main, draft = model.manifest.models
    drafts = WeakKeyDictionary[DecodeState, DecodeState]()  # each conversation has a cache in both models

    def one_round(history: list[int], most: int, sampler: Sampler, state: DecodeState) -> list[int]:
        own = drafts.setdefault(state, engine.start(draft))
        proposals = propose(sampler, lambda tokens: own.next_logits(Feed(tokens)), history, room(main, history, most))
        return checked(sampler, history, proposals, state)

    return one_round
