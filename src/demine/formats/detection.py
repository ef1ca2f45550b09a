"""Which reader a text is for. These tests run before every answer, so they use no patterns."""


def detect(text: str, chosen: str | None) -> str:
    """The name of the module that reads `text`, given the format if the user named one."""
    if chosen not in (None, "text"):
        return chosen
    lines = [line.strip() for line in text[:20_000].lower().strip().split("\n")]
    if any(map(_starts_tuple, lines)):
        return "one_line"
    if chosen is None and lines[0].startswith(("{", "[")):
        return "json"
    return "text"


def _starts_tuple(line: str) -> bool:
    return (
        line.startswith("(") and line.lstrip("( ")[:1].isdigit() and ")," in line.replace(" ", "")
    )
