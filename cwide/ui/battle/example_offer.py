"""The strip that offers a machine's bundled warriors when its rules are chosen."""

from functools import partial
from pathlib import Path

from cwide.files import bundled
from cwide.mars.descriptions import is_historic
from cwide.mars.hill_choice import choose_hill
from cwide.mars.rules import Rules
from cwide.ui.editor.info_bar import InfoBar
from cwide.ui.panels.panel_set import Panels
from cwide.ui.services import Services


class ExampleOffer(InfoBar):
    def __init__(self, services: Services, panels: Panels) -> None:
        super().__init__(services.theme)
        self._editor, self._battle, self._panels = services.editor, services.battle, panels
        self._battle.reordered.connect(self.hide)
        panels.battle.options.rules_picked.connect(self._offer_examples)

    def _offer_examples(self, rules: Rules) -> None:
        """A hill's examples are offered only if the battle has no warrior of its core size."""
        examples = sorted((bundled("warriors") / rules.name).glob("*.red"))
        own_rules = [choose_hill(source.whole_text).rules for source in self._battle.setup.sources]
        needed = is_historic(rules) or all(own.core_size != rules.core_size for own in own_rules)
        if len(examples) > 1 and needed:
            self.offer(
                f"cwide has {len(examples)} examples for {rules.name}.",
                {
                    "Load Two": partial(self._load, examples[:2]),
                    "List Them": partial(self._list, rules),
                    "Not Now": self._editor.setFocus,
                },
            )

    def _load(self, files: list[Path]) -> None:
        documents = [document for file in files if (document := self._editor.open(file))]
        self._battle.change(sources=tuple(document.source for document in documents))
        if documents:
            self._editor.turn_to(documents[0])

    def _list(self, rules: Rules) -> None:
        self._panels.library.chooser.look_for(rules.name)
        self._panels.docks.focus("library")
