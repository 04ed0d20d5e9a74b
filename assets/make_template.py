"""`python -m assets.make_template` brings the files in assets/languages up to date.

It gathers every message into pig.pot, adds the new ones to each language's .po file, and compiles
each of those into the .mo file that the game reads.
"""

import io
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "pig_game"
FOLDER = Path(__file__).parent / "languages"
TEMPLATE = FOLDER / "pig.pot"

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


def template(messages: Catalog) -> str:
    """Return the text of the template. It has no date in it, so it changes only with the words."""
    text = io.BytesIO()
    write_po(text, messages, width=100, omit_header=True, include_lineno=False)
    return _HEADER + text.getvalue().decode()


def translations(path: Path, messages: Catalog) -> Catalog:
    """Return these messages, with the translations that a .po file has for them.

    The file may be empty, since its name says which language it is.
    """
    with path.open("rb") as file:
        catalogue = read_po(file, locale=path.stem, abort_invalid=True)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    catalogue.header_comment = "# The words of Pig. docs/languages.md says how to work on them."
    catalogue.fuzzy = False
    return catalogue


def compiled(catalogue: Catalog) -> bytes:
    """Return a catalogue as the contents of a .mo file."""
    file = io.BytesIO()
    write_mo(file, catalogue)
    return file.getvalue()


def main() -> None:
    """Rewrite the template, and each language's two files."""
    messages = gather()
    TEMPLATE.write_text(template(messages), "utf-8", newline="\n")
    for path in FOLDER.glob("*.po"):
        catalogue = translations(path, messages)
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(catalogue))


if __name__ == "__main__":
    main()
