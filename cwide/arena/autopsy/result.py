"""An autopsy's result: its tables, what they say in sentences, and the advice that follows."""

from cwide.arena.autopsy.advice import advise
from cwide.arena.autopsy.sentences import describe
from cwide.arena.autopsy.summary import Summary


class Autopsy(Summary):
    def __post_init__(self) -> None:
        super().__post_init__()
        self.topics = describe(self)
        self.sentences = [sentence for topic in self.topics.values() for sentence in topic]
        self.advice = advise(self)
