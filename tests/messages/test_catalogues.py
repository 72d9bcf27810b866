"""The check of the Korean catalogues: on the project, and on small trees that each have one fault."""

import pathlib
import subprocess
import sys
import tempfile
import unittest

SCRIPT = pathlib.Path(__file__).parents[2] / "scripts/messages.py"
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'


def run(*arguments):
    return subprocess.run([sys.executable, SCRIPT, *arguments], capture_output=True, encoding="utf-8")


def entry(english, korean):
    return f'msgid "{english}"\nmsgstr "{korean}"\n\n'


class Catalogues(unittest.TestCase):
    def tree(self, files):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        for name, text in files.items():
            path = pathlib.Path(folder.name, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(HEADER + text if name.endswith(".po") else text, encoding="utf-8")
        return folder.name

    def assert_fault(self, fault, files):
        checked = run("check", "--root", self.tree(files))
        self.assertEqual(checked.returncode, 1, files)
        self.assertIn(fault, checked.stderr)

    def test_the_project_is_wholly_translated(self):
        checked = run("check")
        self.assertEqual((checked.returncode, checked.stderr), (0, ""))

    def test_a_missing_empty_or_fuzzy_translation_fails(self):
        for catalogue in ("", entry("Wait", ""), "#, fuzzy\n" + entry("Wait", "대기")):
            self.assert_fault("no translation", {"cli/a.cpp": 'tr("Wait");', "po/ko/cli.po": catalogue})
        self.assert_fault("no translation", {"cli/a.html": "{{#tr}}Wait{{/tr}}"})

    def test_wrong_placeholders_fail(self):
        source = {"cli/a.cpp": 'tr("{} in {:.1f}", a, b);'}
        for korean in ("{}", "{} {}", "{:.1f} {}", "{} {:.1f} {}", "{0} {:.1f}", "{0} {2:.1f}", "{} {:.1f"):
            catalogue = entry("{} in {:.1f}", korean)
            self.assert_fault("wrong placeholders", {**source, "po/ko/cli.po": catalogue})
        page = {"cli/a.html": "{{#tr}}Line {{n}}{{/tr}}", "po/ko/cli.po": entry("Line {{n}}", "{{m}}줄")}
        self.assert_fault("wrong placeholders", page)
        reordered = self.tree({**source, "po/ko/cli.po": entry("{} in {:.1f}", "{1:.1f}에 {0}")})
        self.assertEqual(run("check", "--root", reordered).returncode, 0)

    def test_unmarked_english_fails(self):
        self.assert_fault("outside tr()", {"cli/a.cpp": 'throw Error("the file is empty");'})

    def test_two_translations_fail(self):
        catalogues = {"po/ko/a.po": entry("Wait", "대기"), "po/ko/b.po": entry("Wait", "기다림")}
        self.assert_fault("differently", {"cli/a.cpp": 'tr("Wait");', **catalogues})

    def test_update_adds_keeps_and_drops(self):
        catalogue = entry("Wait", "대기") + entry("Gone", "없음")
        root = self.tree({"cli/a.cpp": 'tr("Wait"); tr("New");', "po/ko/cli.po": catalogue})
        run("update", "--root", root)
        updated = pathlib.Path(root, "po/ko/cli.po").read_text(encoding="utf-8")
        self.assertTrue(updated.endswith(entry("Wait", "대기") + entry("New", "")[:-1]), updated)
