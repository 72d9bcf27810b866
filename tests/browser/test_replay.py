"""The page of `sharklab replay --html`, in a real browser."""

import pathlib
import tempfile
import unittest

from browser import console_errors, layouts_while_stepping, open_browser, press, set_viewport, sharklab
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import Select, WebDriverWait


class ReplayPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.driver = open_browser()
        cls.addClassCleanup(cls.driver.quit)

    def tearDown(self):
        self.assertEqual(console_errors(self.driver), [])

    def open(self, problem, *arguments, text=None):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        page = pathlib.Path(folder.name) / "replay.html"
        sharklab("replay", problem, *arguments, "--html", str(page), input=text, check=True)
        self.driver.get(page.as_uri())

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)"
        return self.driver.execute_script(script, selector)

    def scrolls_sideways(self, selector):
        box = self.find(selector)
        return box.get_property("scrollWidth") > box.get_property("clientWidth")

    def press(self, *keys):
        press(self.driver, *keys)

    def stop_the_clock(self):
        """Playing then takes no step, and `intervals` holds what it asked for."""
        self.driver.execute_script("intervals = []; setInterval = (_, interval) => intervals.push(interval)")

    def test_arrow_keys_step_through_a_hunt(self):
        self.open("16236", text="3\n0 0 0\n0 2 0\n9 3 1\n")
        self.assertEqual(self.texts(".tile"), ["", "", "", "", "2", "", "2@", "3", "1"])
        self.press(Keys.ARROW_RIGHT)
        self.assertEqual(self.texts(".tile"), ["", "", "", "*", "2*", "*", "*", "3", "2@"])
        self.press(Keys.END, Keys.ARROW_RIGHT)
        self.assertIn("Answer: 4", self.find(".caption").text)
        self.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT)
        self.assertEqual(self.find("#position").text, "Frame 0 of 2")

    def test_playing_stops_at_the_first_difference(self):
        self.open("17143", "--mistake", "one-way-period", "--example")
        self.press(Keys.HOME)
        self.assertEqual(self.texts(".differs"), [])
        self.find("#play").click()
        WebDriverWait(self.driver, 20).until(lambda _: self.texts("[aria-current=true]"))
        self.assertEqual(self.find("#position").text, "Frame 2 of 4")
        self.assertEqual(self.find("#play").text, "Play")
        self.assertEqual(self.texts("#right .differs"), ["1←1", ""])
        self.assertEqual(self.texts("#mistaken .differs"), ["", "1→1"])

    def test_the_slider_and_the_buttons_move_the_step(self):
        self.open("21610", "--mistake", "diagonals-wrap", "--example")
        self.assertEqual(self.find("#position").text, "Frame 2 of 3")
        self.press(Keys.HOME)
        self.find("#to-difference").click()
        self.assertEqual(self.texts("#mistaken .tile"), ["5*"] * 4)
        self.find("#back").click()
        self.assertEqual(self.texts("#mistaken .tile"), ["1*"] * 4)
        slider = self.find("#slider")
        to_its_end = slider.size["width"] // 2 - 2
        ActionChains(self.driver).move_to_element_with_offset(slider, to_its_end, 0).click().perform()
        self.assertEqual(self.find("#position").text, "Frame 3 of 3")

    def test_keys_work_after_a_click_on_any_control(self):
        self.open("17143", "--mistake", "one-way-period", "--example")
        self.stop_the_clock()
        # From the last frame but one, Next also disables itself.
        for control in ("#next", "#back", "#to-difference", "#slider", "summary", "#speed option"):
            self.press(Keys.END, Keys.ARROW_LEFT)
            self.find(control).click()
            self.press(Keys.HOME, Keys.ARROW_RIGHT, Keys.SPACE)
            self.assertEqual(self.texts("#play, #position"), ["Pause", "Frame 1 of 4"], control)
            self.press(Keys.SPACE)
            self.assertEqual(self.texts("#play, #position"), ["Play", "Frame 1 of 4"], control)
        self.find("#next").send_keys(Keys.ENTER)
        self.assertEqual(self.find("#position").text, "Frame 2 of 4")

    def test_the_speed_changes_while_playing(self):
        self.open("17143", text="2 9 0")
        self.stop_the_clock()
        self.find("#play").click()
        Select(self.find("#speed")).select_by_visible_text("4×")
        slow, quick = self.driver.execute_script("return intervals")
        self.assertEqual(slow, 4 * quick)
        self.assertEqual(self.find("#play").text, "Pause")

    def test_only_a_difference_that_may_matter_is_marked_and_named(self):
        self.open("17143", "--mistake", "caught-shark-returns", text="3 2 1 1 1 0 1 5")
        self.press(Keys.END, Keys.ARROW_LEFT)
        self.assertEqual(self.texts(".differs"), ["", "5↑0"])
        self.press(Keys.END)
        self.assertIn("5↑0", self.texts("#mistaken .tile"))
        self.assertEqual(self.texts(".differs"), [])
        self.open("17143", "--mistake", "directions-swapped", "--example")
        self.assertEqual([text.split(". ")[-1] for text in self.texts(".caption")],
                         ["Cell (1,2) shows 1→2.", "Cell (1,2) shows 1←2."])

    def test_nothing_moves_on_a_phone_while_stepping(self):
        self.addCleanup(set_viewport, self.driver, 1280, 900)
        set_viewport(self.driver, 390, 844)
        for language in ("en", "ko"):
            self.open("17143", "--mistake", "wrong-winner", "--example", "--lang", language)
            self.assertEqual(len(layouts_while_stepping(self.driver)), 1)

    def test_the_script_speaks_korean_too(self):
        self.open("21610", "--mistake", "diagonals-wrap", "--example", "--lang", "ko")
        self.assertEqual(self.find("#position").text, "장면 2 / 3")
        self.assertEqual(self.texts("[aria-current=true]"), ["처음 달라지는 곳: 장면 2"])

    def test_a_negative_number_is_shown(self):
        self.open("21610", "--mistake", "water-in-byte", "--example")
        self.assertRegex(self.texts("#mistaken .differs")[0], r"^-12\d\*$")

    def test_a_maximum_input_reaches_its_answer_and_fits_a_phone(self):
        self.addCleanup(set_viewport, self.driver, 1280, 900)
        set_viewport(self.driver, 375, 667)
        for problem in ("16236", "17143", "21610"):
            text = sharklab("gen", problem, "--strategy", "maximum").stdout
            self.open(problem, text=text)
            self.press(Keys.END)
            answer = sharklab("solve", problem, input=text).stdout.strip()
            self.assertTrue(self.find(".caption").text.endswith(f": {answer}."))
            self.assertFalse(self.scrolls_sideways("html"))

    def test_cells_shrink_so_that_a_grid_fits_a_phone(self):
        self.addCleanup(set_viewport, self.driver, 1280, 900)
        self.open("16236", text="12 9 1" + " 6" * 142)
        set_viewport(self.driver, 375, 667)
        WebDriverWait(self.driver, 20).until(lambda _: not self.scrolls_sideways(".view"))
        self.assertEqual(len(self.texts(".tile")), 144)

    def test_a_large_grid_opens_where_something_is(self):
        self.open("17143", text="100 100 1\n90 70 0 1 5\n")
        self.press(Keys.ARROW_RIGHT)
        self.assertIn("5↑0", self.texts(".tile"))

    def test_scrolling_draws_the_far_corner_of_a_large_grid(self):
        self.open("17143", text="100 100 2\n1 1 0 1 5\n100 100 0 4 7\n")
        self.assertIn("5↑0", self.texts(".tile"))
        self.assertLess(len(self.texts(".tile")), 2500)
        self.driver.execute_script("document.querySelector('.view').scrollTo(1e6, 1e6)")
        WebDriverWait(self.driver, 20).until(lambda _: self.texts(".tile")[-1] == "7←0")


if __name__ == "__main__":
    unittest.main()
