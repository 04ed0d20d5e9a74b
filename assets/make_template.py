"""`python -m assets.make_template` gathers every message into assets/languages/pig.pot."""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).parents[1] / "pig_game"
TEMPLATE = Path(__file__).parent / "languages" / "pig.pot"

_HEADER = """# The words of Pig. This file is made by `python -m assets.make_template`.
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

"""


def gather() -> Catalog:
    """Return every marked message, with the files that it is used in."""
    catalogue = Catalog()
    found = extract_from_dir(PACKAGE, comment_tags=("Translators:",), strip_comment_tags=True)
    for file, _line, message, comments, context in found:
        # Line numbers are left out, or every change to the code would change the template.
        place = Path(file).as_posix(), 0
        catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue


def template() -> str:
    """Return the text of the template. It has no date in it, so it changes only with the words."""
    messages = io.BytesIO()
    write_po(messages, gather(), width=100, omit_header=True, include_lineno=False)
    return _HEADER + messages.getvalue().decode()


if __name__ == "__main__":
    TEMPLATE.parent.mkdir(exist_ok=True)
    TEMPLATE.write_text(template(), "utf-8", newline="\n")
