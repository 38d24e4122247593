import subprocess
import sys

import pytest
from playwright.sync_api import expect
from selenium.webdriver import Keys

from tests.browser import hosts
from tests.browser.firefox import launch_firefox
from tests.browser.notebook import _KERNEL_IS_READY, new_context
from tests.browser.servers import TOKEN, Server, isolated_environment


@pytest.fixture
def page(browser):
    errors = []
    with new_context(browser) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.stack or ""))
        yield page
    # Widgets load from blobs, or from marimo's virtual files. The rest is the host's own.
    assert [stack for stack in errors if "blob:" in stack or "/@file/" in stack] == []


@pytest.mark.parametrize("host", ["lab", "notebook"])
def test_all_widgets_work_and_games_resume_in_jupyter(server, open_notebook, host):
    hosts.write_jupyter_notebook(server, name := f"all-in-{host}.ipynb")
    hosts.play_everything_in_jupyter(open_notebook(host=host, name=name))


def test_all_widgets_work_and_games_resume_in_voila(tmp_path, page):
    with hosts.voila(tmp_path) as server:
        hosts.write_jupyter_notebook(server, "games.ipynb")
        page.goto(f"{server.url}/voila/render/games.ipynb")
        hosts.play_everything(page, start_afresh=page.reload)


def test_bare_widgets_work_and_games_resume_in_marimos_editor(tmp_path, page):
    def restart_kernel():
        page.get_by_test_id("notebook-menu-dropdown").click()
        page.get_by_text("Restart kernel").click()
        with page.expect_event("load"):
            page.get_by_role("button", name="Restart").click()

    with hosts.marimo(tmp_path, "edit") as server:
        page.goto(server.url)
        hosts.play_everything(page, start_afresh=restart_kernel)
        for game in ("klondike", "pexeso"):
            # The editor clips a tall output.
            expect(hosts.root_of(page, game)).to_be_in_viewport(ratio=0.99)


def test_wrapped_widgets_work_resume_and_follow_the_theme_in_a_marimo_app(tmp_path, page):
    with hosts.marimo(tmp_path, "run", wrapper="mo.ui.anywidget") as server:
        page.goto(server.url)
        hosts.play_everything(page, start_afresh=page.reload)
        for theme in ("light", "dark"):
            # marimo is set to follow the system, and the widgets follow marimo.
            page.emulate_media(color_scheme=theme)
            expect(page.locator(f'.cw[data-theme="{theme}"]')).to_have_count(len(hosts.WIDGETS) + 1)


def test_all_widgets_work_and_games_resume_in_firefox(server):
    hosts.write_jupyter_notebook(server, "firefox.ipynb")
    with launch_firefox() as firefox:
        firefox.driver.get(f"{server.url}/lab/workspaces/firefox/tree/firefox.ipynb?token={TOKEN}")

        def run_all():
            firefox.wait_for(f"({_KERNEL_IS_READY})()")
            firefox.wait_for("!document.querySelector('#jupyterlab-splash')")
            firefox.command("notebook:run-all-cells")
            firefox.show(".cw-klondike")

        def begin_pexeso(table):
            firefox.press(table, "Game")
            firefox.press(table, "Start game")
            firefox.find(f"{table} [data-panel][aria-current]")
            firefox.click(f'{table} [data-index="5"]')
            firefox.find(f'{table} [data-index="5"][data-side="up"]')

        run_all()
        firefox.drag('[data-card="AD"]', '[data-pile="foundation-D"]')
        firefox.find('[data-pile="foundation-D"] [data-card="AD"]')
        firefox.click('[data-pile="stock"]')
        firefox.expect_text("[data-moves]", "2")
        firefox.type("x" + Keys.CONTROL + "z")
        firefox.expect_text("[data-moves]", "1")

        firefox.show(".cw-pexeso")
        begin_pexeso(".cw-pexeso")
        firefox.show(".cw-explorer")
        firefox.expect_text(".cw-finding strong", "Winnable")
        firefox.show(".cw-machine .cw-pexeso")
        begin_pexeso(".cw-machine .cw-pexeso")
        firefox.find('.cw-machine .current[data-state="second card"]')

        firefox.command("notebook:clear-all-cell-outputs")
        firefox.driver.execute_script(
            "return jupyterapp.shell.currentWidget.sessionContext.restartKernel()"
        )
        run_all()
        firefox.press(".cw-klondike", "Continue the saved game")
        firefox.find('[data-pile="foundation-D"] [data-card="AD"]')
        firefox.show(".cw-pexeso")
        firefox.find('.cw-pexeso [data-index="5"][data-side="up"]')
        firefox.driver.execute_script(
            "return jupyterapp.shell.currentWidget.sessionContext.shutdown()"
        )


def test_an_exported_page_shows_a_picture_of_each_widget(tmp_path, page):
    hosts.write_jupyter_notebook(Server("", tmp_path), "games.ipynb")
    export = ["--to=html", "--execute", "--ExecutePreprocessor.store_widget_state=False"]
    command = [sys.executable, "-m", "nbconvert", *export, "games.ipynb"]
    subprocess.run(command, cwd=tmp_path, env=isolated_environment(tmp_path), check=True)

    page.context.set_offline(True)
    page.goto((tmp_path / "games.html").as_uri())
    pictures = page.locator(".jp-RenderedSVG img")
    expect(pictures).to_have_count(len(hosts.WIDGETS))
    for picture in pictures.all():
        assert picture.evaluate("(image) => image.decode().then(() => image.width)") > 200
