"""The page of `sharklab stress --html`, in a real browser."""

import pathlib
import tempfile
import unittest

from browser import console_errors, layouts_while_stepping, open_browser, press, set_viewport, sharklab
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.ui import WebDriverWait

EXAMPLES = pathlib.Path(__file__).parents[2] / "examples"
MARKUP = "<img src=x onerror=alert(1)>&amp;{{{script}}}\"'"
PRINTED = "</pre></template></iframe></script>" + MARKUP


class GroupPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = pathlib.Path(folder.name)
        (cls.folder / "study").mkdir()
        for name, text in {
            "16236_right.py": (EXAMPLES / "baby_shark/right.py").read_text(),
            "민수.cpp": (EXAMPLES / "rain_dance/wrong.cpp").read_text(),
            f"17143 {MARKUP}.py": f"input(); print({PRINTED!r})",
            f"{MARKUP}.md": "",
        }.items():
            (cls.folder / "study" / name).write_text(text)
        for language in ("en", "ko"):
            options = ["--seed=1", "--cases=60", f"--lang={language}", f"--html={language}.html"]
            sharklab("stress", "study", *options, cwd=cls.folder)
        large = "\n  " + "<1> & 22 " * 30_000 + "\n"
        for name, text in {
            "large.txt": large,
            "ref.py": "import sys; print(len(sys.stdin.read().split()))",
            "same.py": f"import sys; sys.exit(sys.stdin.read().split() != {large!r}.split())",
            "wrong.py": "print(0)",
        }.items():
            (cls.folder / name).write_text(text)
        options = ["--ref=ref.py", "--validator=same.py", "--input=large.txt", "--shrink-time=0.1"]
        options += ["--no-trace", "--out=large", "--html=large.html"]
        sharklab("stress", "wrong.py", *options, cwd=cls.folder)
        cls.driver = open_browser()
        cls.addClassCleanup(cls.driver.quit)

    def tearDown(self):
        self.assertEqual(console_errors(self.driver), [])

    def open(self, language="en", width=1280):
        set_viewport(self.driver, width, 800)
        self.driver.get((self.folder / f"{language}.html").as_uri())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def shown(self, selector):
        return [node.text for node in self.driver.find_elements(By.CSS_SELECTOR, selector) if node.text]

    def open_row(self, problem):
        """Returns the frame of its replay."""
        rows = self.driver.find_elements(By.CSS_SELECTOR, "details")
        row = next(row for row in rows if problem in row.text)
        row.find_element(By.CSS_SELECTOR, "summary").click()
        wait = WebDriverWait(self.driver, 20)
        return wait.until(lambda _: row.find_element(By.CSS_SELECTOR, "iframe[style]"))

    def enter_replay(self, problem):
        self.driver.switch_to.frame(self.open_row(problem))

    def text_in(self, frame, selector):
        script = "return arguments[0].contentDocument.querySelector(arguments[1]).textContent"
        return self.driver.execute_script(script, frame, selector)

    def overflow(self, side):
        root = self.find("html")
        return root.get_property(f"scroll{side}") - root.get_property(f"client{side}")

    def test_a_row_has_verdict_mistake_time_and_memory(self):
        self.open()
        self.assertEqual(self.shown(".row .verdict"),
                         ["pass (few cases)", "wrong_answer", "wrong_answer", "skipped"])
        self.assertIn("stops-without-clouds", self.shown(".failed .mistake")[-1])
        self.assertRegex(self.shown(".row .time")[2], r"^\d+\.\d\d s$")
        self.assertRegex(self.shown(".row .memory")[0], r"^\d+ MB$")

    def test_buttons_and_search_choose_rows(self):
        self.open()
        for state, count in (("failed", 2), ("passed", 1), ("skipped", 1), ("", 4)):
            button = self.find(f"button[data-state='{state}']")
            button.click()
            self.assertEqual(len(self.shown(".row")), count)
            self.assertEqual(self.shown("[aria-pressed=true]"), [button.text])
            self.assertTrue(button.text.endswith(f" {count}"))
        self.find("#search").send_keys("민수 CLOUDS")
        self.assertEqual(self.shown(".row b"), ["study/민수.cpp"])
        self.assertEqual(self.shown("#none"), [])
        self.find("button[data-state=passed]").click()
        self.assertEqual(self.shown(".row, #none"), ["No file matches."])

    def test_a_row_opens_to_a_replay_that_works_in_both_languages_and_widths(self):
        for language, verdict in (("en", "wrong_answer"), ("ko", "틀렸습니다")):
            for width in (1280, 375):
                self.open(language, width)
                self.assertIn(verdict, self.shown(".verdict"))
                self.assertEqual(self.shown("pre"), [])
                self.enter_replay("21610")
                self.assertEqual(self.find("html").get_attribute("lang"), language)
                step = int(self.find("#slider").get_property("value"))
                self.driver.execute_script("arguments[0].click()", self.find("#back"))
                self.assertEqual(int(self.find("#slider").get_property("value")), step - 1)
                self.driver.execute_script("arguments[0].click()", self.find("#suspects a"))
                WebDriverWait(self.driver, 20).until(lambda _: self.overflow("Height") <= 0)
                self.assertTrue(self.shown("#source"))
                self.driver.switch_to.default_content()
                self.assertEqual(len(self.shown(".case pre")), 3)
                self.assertLessEqual(self.overflow("Width"), 0)

    def test_keys_reach_the_replay_of_the_row_that_was_opened(self):
        self.open()
        frame = self.open_row("21610")
        press(self.driver, Keys.HOME, Keys.ARROW_RIGHT)
        self.assertEqual(self.text_in(frame, "#position"), "Frame 1 of 6")
        self.driver.execute_script("arguments[0].contentWindow.setInterval = () => 1", frame)
        press(self.driver, Keys.SPACE)
        self.assertEqual(self.text_in(frame, "#play"), "Pause")
        self.assertTrue(frame.is_displayed())

        self.find("#search").send_keys("민수 x", Keys.ARROW_LEFT, "y")
        self.assertEqual(self.find("#search").get_property("value"), "민수 yx")
        self.assertEqual(self.text_in(frame, "#position"), "Frame 1 of 6")

    def test_space_still_opens_another_row(self):
        self.open()
        self.open_row("21610")
        self.find(".passed summary").send_keys(Keys.SPACE)
        self.assertTrue(self.find(".passed").get_property("open"))

    def test_a_replay_states_the_verdict_and_marks_only_wrong_values(self):
        self.open()
        self.enter_replay("21610")
        self.assertEqual(self.shown("#verdict span"),
                         ["민수.cpp: wrong answer", "Right answer 0", "Your answer 8"])
        self.assertEqual(self.shown("[aria-current=true]"), ["First wrong value: frame 4"])
        self.assertEqual(self.shown("#own .differs"), ["1\n0"] * 4)
        self.assertEqual(self.shown("#right .differs"), [])

    def test_a_replay_with_variables_holds_still_on_a_phone(self):
        for language in ("en", "ko"):
            self.open(language, 390)
            self.enter_replay("21610")
            self.assertEqual(len(layouts_while_stepping(self.driver)), 1)

    def test_a_large_counterexample_is_shown_copied_and_downloaded_whole(self):
        saved = next((self.folder / "large").glob("*.in"))
        self.assertGreater(saved.stat().st_size, 200_000)
        downloads = self.folder / "downloads"
        behavior = {"behavior": "allow", "downloadPath": str(downloads)}
        self.driver.execute_cdp_cmd("Browser.setDownloadBehavior", behavior)
        self.open("large")
        self.find("summary").click()
        self.assertEqual(self.find(".input").get_property("textContent"), saved.read_text())

        wait = WebDriverWait(self.driver, 20)
        self.find(".download").click()
        download = downloads / saved.name
        wait.until(lambda _: download.exists() and download.read_bytes() == saved.read_bytes())

        self.find(".copy").click()
        wait.until(lambda _: self.find(".copy").text == "Copied")
        self.driver.execute_script(
            "addEventListener('paste', (event) => {"
            "window.pasted = event.clipboardData.getData('text'); event.preventDefault(); })"
        )
        self.find("#search").send_keys(Keys.CONTROL, "v")
        pasted = wait.until(lambda driver: driver.execute_script("return window.pasted"))
        self.assertEqual(pasted, saved.read_text())

    def test_names_and_output_stay_text(self):
        self.open()
        self.assertEqual(self.shown(".skipped .file"), [f"study/{MARKUP}.md"])
        self.enter_replay("17143")
        self.assertIn(PRINTED, self.shown(".prints samp")[0])
        self.assertEqual(self.driver.find_elements(By.CSS_SELECTOR, "img"), [])
        self.driver.switch_to.default_content()
        self.assertIn(f"study/17143 {MARKUP}.py", self.shown(".row b"))
        self.assertEqual(self.shown(".actual"), [PRINTED])
        self.assertEqual(self.driver.find_elements(By.CSS_SELECTOR, "img"), [])
