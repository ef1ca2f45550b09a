"""The page's table of rules says of each what the rule book says."""

import re

from demine.board import RULE_NAMES, Rules
from demine.web.app import STATIC


def test_the_page_knows_every_rule_and_its_properties():
    text = (STATIC / "board" / "rules.js").read_text(encoding="utf-8")
    entries = dict(re.findall(r"^  (\w+): \{$(.*?)^  \},$", text, re.MULTILINE | re.DOTALL))
    assert set(entries) == set(RULE_NAMES)
    for name, entry in entries.items():
        rules, most = Rules.of(name), re.search(r"mostShown: (\d+)", entry)
        assert ("joinsEdges: true" not in entry) == rules.has_edges
        assert (int(most[1]) if most else 8) == rules.most_shown
