# SPDX-License-Identifier: LGPL-2.1-or-later
"""Debian's Chromium, without a screen, on the page of lookout-count."""

import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By

from support.servers import HOST, wait_for

# It has no sandbox under root, and reaches nothing but the loopback address.
FLAGS = [
    "--headless=new",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}",
]


class Browser(webdriver.Chrome):
    def __init__(self):
        options = webdriver.ChromeOptions()
        for flag in FLAGS:
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def resize(self, width, height, phone=False, scale=1):
        screen = {"width": width, "height": height, "deviceScaleFactor": scale, "mobile": phone}
        self.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)

    def open(self, url):
        self.get(url)
        wait_for(lambda: self.value("#picture", "naturalWidth") and "Live" in self.text("#status"))
        wait_for(lambda: self.value("#stage", "style.cssText"))

    def one(self, selector):
        return self.find_element(By.CSS_SELECTOR, selector)

    def value(self, selector, member):
        script = f"return document.querySelector(arguments[0])?.{member}"
        return self.execute_script(script, selector)

    def text(self, selector):
        return self.value(selector, "textContent") or ""

    def stroke(self, *points, pointer="mouse"):
        """Presses at the first of `points`, fractions of the picture; lets go at the last."""
        area = self.value("#drawing", "getBoundingClientRect()")
        actions = ActionBuilder(self, mouse=PointerInput(pointer, pointer), duration=0)
        for number, (x, y) in enumerate(points):
            actions.pointer_action.move_to_location(
                round(area["left"] + x * area["width"]), round(area["top"] + y * area["height"])
            )
            if not number:
                actions.pointer_action.pointer_down()
        actions.pointer_action.pointer_up()
        actions.perform()
