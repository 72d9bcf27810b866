"""What the browser tests share. CTest sets SHARKLAB to the built program."""

import os
import shutil
import subprocess

from selenium import webdriver
from selenium.webdriver import ActionChains
from selenium.webdriver.chrome.service import Service

CHROMIUM_FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --disable-dev-shm-usage"
).split()


def sharklab(*arguments, **options):
    return subprocess.run([os.environ["SHARKLAB"], *arguments], capture_output=True, text=True, **options)


def open_browser(width=1280, height=900):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
    for flag in CHROMIUM_FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
    set_viewport(driver, width, height)
    return driver


def set_viewport(driver, width, height):
    """A window cannot be made as narrow as a phone; its viewport can."""
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)


def console_errors(driver):
    return [entry["message"] for entry in driver.get_log("browser") if entry["level"] == "SEVERE"]


def press(driver, *keys):
    ActionChains(driver).send_keys(*keys).perform()


def layouts_while_stepping(driver):
    """The different ways in which the parts of a replay lie, over all its frames."""
    return driver.execute_script("""
        const slider = document.getElementById("slider");
        const parts = [...document.querySelectorAll("nav button, #slider, h2, .view, #legend, footer")];
        const placeOf = (part) => {
          const {left, top, width, height} = part.getBoundingClientRect();
          return [left + scrollX, top + scrollY, width, height].map(Math.round);
        };
        const layouts = new Set();
        for (let step = 0; step <= slider.max; ++step) {
          slider.value = step;
          slider.dispatchEvent(new Event("input"));
          layouts.add(parts.map(placeOf).join(" "));
        }
        return [...layouts];""")
