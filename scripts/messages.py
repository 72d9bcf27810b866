#!/usr/bin/python3
"""Keeps the Korean catalogues in po/ko in step with the source. docs/translating.md describes the work."""

import argparse
import json
import re
import string
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import polib  # type: ignore

FOLDERS = "support format problems naive solvers generators runner task stress bench cli".split()
TEMPLATES = (".html", ".mustache")
KEYWORDS = ["--keyword", "--keyword=tr", "--keyword=trn:2,3", "--keyword=trc:1c,2", "--keyword=phrase"]
KEYWORDS += ["--keyword=Note"]
HEADER = {
    "Language": "ko",
    "Last-Translator": "a language model",
    "Content-Type": "text/plain; charset=UTF-8",
    "Plural-Forms": "nplurals=1; plural=0;",
}
# Words that code, ids and formats hardly ever hold. In a title, a capital follows them.
SMALL_WORDS = "an?|are|be|by|cannot|each|has|is|it|its|must|no|not|of|that|the|to|was|with|your"
PROSE = re.compile(f"(^| )(?i:{SMALL_WORDS}) [^A-Z]")
EXEMPTION = "Untranslated:"


def sources_by_catalogue(root: Path) -> dict[str, list[Path]]:
    """A problem's files share a catalogue, and so do the other files of a folder."""
    problems = {path.stem for path in root.glob("stress/mistakes/*.cpp")}
    sources = defaultdict(list)
    for folder in FOLDERS:
        for path in sorted((root / folder).rglob("*")):
            if path.suffix in (".cpp", ".hpp", ".in", *TEMPLATES):
                problem = problems & {path.stem, path.parent.name}
                sources[f"problems/{problem.pop()}" if problem else folder].append(path)
    return sources


def as_cpp(path: Path, scratch: Path) -> list[Path]:
    """xgettext finds neither the messages of a template nor the comments in a problem's format."""
    is_template = path.suffix in TEMPLATES
    pattern = r"{{#tr}}(.*?){{/tr}}" if is_template else r'(?m)^ +"(# [A-Z][^"]*)\\n"'
    texts = re.findall(pattern, path.read_text(encoding="utf-8"), re.S)
    calls = "".join(f"tr({json.dumps(text, ensure_ascii=False)});\n" for text in texts)
    stand_in = scratch / "-".join(path.parts[-3:])
    stand_in.write_text(calls, encoding="utf-8")
    return [stand_in] if is_template else [path, stand_in]


def extract(sources: list[Path], options: list[str]) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        files = "\n".join(str(file) for path in sources for file in as_cpp(path, Path(scratch)))
        command = ["xgettext", "--c++", "--from-code=UTF-8", "--force-po", "--output=-", "--files-from=-"]
        run = subprocess.run([*command, *options], input=files, capture_output=True, encoding="utf-8")
        if run.returncode != 0:
            sys.exit(run.stderr)
        return polib.pofile(run.stdout)


def translations(root: Path) -> Iterator[tuple[Path, Any]]:
    for path in sorted(root.glob("po/ko/**/*.po")):
        yield from ((path, entry) for entry in polib.pofile(str(path)).translated_entries())


def korean_of(entry: Any) -> str:
    return str(entry.msgstr_plural[0] if entry.msgid_plural else entry.msgstr)


def placeholders(text: str) -> set[str]:
    """Each {} or {N} by its number and specification, and each Mustache or HTML tag. Throws ValueError."""
    tags = set(re.findall(r"{{[#/>]?\w+}}|</?(?:a|b|code|span)\b[^>]*>", text))
    fields = [(name, spec) for _, name, spec, _ in string.Formatter().parse(text) if name is not None]
    if len({name == "" for name, _ in fields}) > 1:
        raise ValueError("{} beside a numbered placeholder")
    return tags | {f"{name or index}:{spec}" for index, (name, spec) in enumerate(fields)}


def has_right_placeholders(entry: Any) -> bool:
    try:
        wanted = placeholders(entry.msgid_plural or entry.msgid)
    except ValueError:
        return True  # No format, but a text with a brace in it.
    try:
        return placeholders(korean_of(entry)) == wanted
    except ValueError:
        return False


def faults(root: Path) -> Iterator[str]:
    sources = [path for paths in sources_by_catalogue(root).values() for path in paths]
    wanted = {entry.msgid_with_context: entry for entry in extract(sources, KEYWORDS)}
    known: dict[str, str] = {}
    for path, entry in translations(root):
        key = entry.msgid_with_context
        if key not in wanted or wanted[key].msgid_plural != entry.msgid_plural:
            yield f"{path}: no longer used: {entry.msgid!r}"
        if not has_right_placeholders(entry):
            yield f"{path}: wrong placeholders: {entry.msgid!r}"
        if known.setdefault(key, korean_of(entry)) != korean_of(entry):
            yield f"{path}: translated differently in another catalogue: {entry.msgid!r}"
    for key, entry in wanted.items():
        if key not in known:
            yield f"{':'.join(entry.occurrences[0])}: no translation: {entry.msgid!r}"
    marked = {text for entry in wanted.values() for text in (entry.msgid, entry.msgid_plural, entry.msgctxt)}
    for entry in extract(sources, ["--extract-all", f"--add-comments={EXEMPTION}"]):
        if entry.msgid not in marked and PROSE.search(entry.msgid) and not entry.comment:
            yield f"{':'.join(entry.occurrences[0])}: English outside tr(): {entry.msgid!r}"


def update(root: Path, only: list[str]) -> None:
    known = {entry.msgid_with_context: korean_of(entry) for _, entry in translations(root)}
    for name, sources in sources_by_catalogue(root).items():
        if only and name not in only:
            continue
        catalogue = extract(sources, [*KEYWORDS, "--no-location"])
        catalogue.header = f"Korean for {name}, written by a language model."
        catalogue.metadata, catalogue.metadata_is_fuzzy, catalogue.wrapwidth = HEADER, False, 0
        for entry in catalogue:
            entry.flags = []
            korean = known.get(entry.msgid_with_context, "")
            entry.msgstr, entry.msgstr_plural = ("", {0: korean}) if entry.msgid_plural else (korean, {})
        path = root / "po/ko" / f"{name}.po"
        path.unlink(missing_ok=True)
        if len(catalogue) > 0:
            path.parent.mkdir(parents=True, exist_ok=True)
            catalogue.save(str(path))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["check", "update"])
    parser.add_argument("catalogues", nargs="*", help="to update, such as problems/snake (default: all)")
    parser.add_argument("--root", type=Path, default=Path(__file__).parent.parent)
    arguments = parser.parse_args()
    if arguments.job == "update":
        update(arguments.root, arguments.catalogues)
        return 0
    found = list(faults(arguments.root))
    sys.stderr.writelines(fault + "\n" for fault in found)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
