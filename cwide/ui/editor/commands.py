"""The editor's entries in the File, Edit, Code and View menus."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QTextCursor
from PySide6.QtWidgets import QInputDialog

from cwide.redcode.language.formatter import toggle_comment
from cwide.ui.actions import Action, Submenu
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import FONT_SIZE, LOAD_PANE, Look
from cwide.ui.editor import typing_aids
from cwide.ui.editor.document_tabs import DocumentTabs
from cwide.ui.editor.files.controller import FileController
from cwide.ui.editor.files.templates import templates
from cwide.ui.editor.find_bar import FindBar
from cwide.ui.editor.hill_dialog import HillDialog
from cwide.ui.editor.language_commands import LanguageCommands, ShowPlace
from cwide.ui.editor.page import EditorPage
from cwide.ui.editor.positions import cursor_at
from cwide.ui.editor.source_view import SourceView
from cwide.ui.editor.typing_aids import change_lines
from cwide.ui.settings import Settings
from cwide.ui.theme import Theme
from cwide.ui.widgets.basic import literal

Key = QKeySequence.StandardKey


def on_page(
    tabs: DocumentTabs,
    menu: str,
    section: int,
    name: str,
    text: str,
    run: Callable[[EditorPage], object],
    *keys: str | Key,
    when: Callable[[SourceView], bool] = lambda _: True,
    icon: str = "",
) -> Action:
    """Return an action on the current page, enabled while there is one."""

    def enabled() -> bool:
        return tabs.current is not None and when(tabs.current.view)

    return Action(
        name, text, lambda: tabs.current and run(tabs.current), menu, section, keys, icon, enabled
    )


def file_commands(tabs: DocumentTabs, files: FileController) -> list[Action | Submenu]:
    def starters() -> Iterator[Action]:
        for template in templates():
            start = partial(files.new_from, template)
            yield Action(
                f"template {template.title}", template.title, start, section=template.group
            )

    def recent() -> Iterator[Action]:
        for path in map(Path, files.recent):
            text = literal(f"{path.name}  —  {path.parent}")
            yield Action(f"recent {path}", text, partial(files.open, path))
        if files.recent:
            yield Action("forget_recent", "Clear the List", files.forget_recent, section=1)

    saving, closing = partial(on_page, tabs, "File", 10), partial(on_page, tabs, "File", 20)
    return [
        Action("new", "&New Warrior", files.new, "File", 0, (Key.New,), "file-outline"),
        Submenu("New from &Template", starters, "File"),
        Action(
            "open", "&Open…", files.choose_and_open, "File", 0, (Key.Open,), "folder-open-outline"
        ),
        Submenu("Open &Recent", recent, "File"),
        saving("save", "&Save", files.save, Key.Save, icon="content-save-outline"),
        saving("save_as", "Save &As…", files.save_as, "Ctrl+Shift+S"),
        saving("save_all", "Save A&ll", lambda _: files.save_all()),
        closing("close_tab", "&Close Tab", files.close, "Ctrl+W"),
        closing("close_tabs", "Close All Tabs", lambda _: files.close_all(), "Ctrl+Shift+W"),
    ]


def edit_commands(tabs: DocumentTabs, find_bar: FindBar) -> list[Action]:
    def edit(
        section: int, text: str, method: str, key: Key, when: Callable[[SourceView], bool]
    ) -> Action:
        def run(page: EditorPage) -> None:
            getattr(page.view, method)()

        return on_page(tabs, "Edit", section, method, text, run, key, when=when)

    # These keys belong to the other panels while one of those has the focus.
    def in_use(view: SourceView) -> bool:
        return view.in_use

    def has_selection(view: SourceView) -> bool:
        return view.in_use and view.textCursor().hasSelection()

    def step(back: bool, _: EditorPage) -> None:
        if find_bar.wanted.text():
            find_bar.step(back)
        else:
            find_bar.begin(replacing=False)

    def on_cursor(change: Callable[[QTextCursor], None]) -> Callable[[EditorPage], None]:
        return lambda page: change(page.view.textCursor())

    finding = partial(on_page, tabs, "Edit", 20)
    lines = partial(on_page, tabs, "Edit", 15, when=in_use)
    duplicate, delete = on_cursor(typing_aids.duplicate_lines), on_cursor(typing_aids.delete_lines)
    return [
        edit(0, "&Undo", "undo", Key.Undo, lambda view: view.document().isUndoAvailable()),
        edit(0, "&Redo", "redo", Key.Redo, lambda view: view.document().isRedoAvailable()),
        edit(10, "Cu&t", "cut", Key.Cut, has_selection),
        edit(10, "&Copy", "copy", Key.Copy, has_selection),
        edit(10, "&Paste", "paste", Key.Paste, in_use),
        replace(edit(10, "Select &All", "selectAll", Key.SelectAll, in_use), name="select_all"),
        lines("line_up", "Move Line Up", partial(_move_lines, -1), "Alt+Up"),
        lines("line_down", "Move Line Down", partial(_move_lines, 1), "Alt+Down"),
        lines("duplicate_line", "Duplicate Line", duplicate, "Shift+Alt+Down"),
        lines("delete_line", "&Delete Line", delete, "Ctrl+Shift+K"),
        finding("find", "&Find…", lambda _: find_bar.begin(replacing=False), "Ctrl+F"),
        finding("replace", "R&eplace…", lambda _: find_bar.begin(True), "Ctrl+H", "Ctrl+Alt+F"),
        finding("find_next", "Find &Next", partial(step, False), "F3"),
        finding("find_previous", "Find Pre&vious", partial(step, True), "Shift+F3"),
        finding("go_to_line", "Go to &Line…", _go_to_line, "Ctrl+L"),
    ]


def code_commands(
    tabs: DocumentTabs, files: FileController, background: BackgroundWorker, show_place: ShowPlace
) -> list[Action]:
    def comment(page: EditorPage) -> None:
        change_lines(page.view.textCursor(), toggle_comment)

    def hill(page: EditorPage) -> None:
        HillDialog(files, background, page).open()

    save_title, save = "Save &Load or Object File…", files.save_assembled
    language, code = LanguageCommands(background, show_place), partial(on_page, tabs, "Code")
    return [
        code(0, "complete", "&Complete", lambda page: page.assistant.complete(), "Ctrl+Space"),
        code(0, "explain", "&Explain", lambda page: page.assistant.explain_cursor(), "Ctrl+I"),
        code(0, "fix", "Apply Suggested Fi&x", language.fix, "Alt+Return", "Ctrl+."),
        code(10, "definition", "Go to &Definition", language.go_to_definition, "F12"),
        code(10, "uses", "Find &Uses…", language.find_uses, "Shift+F12"),
        code(10, "outline", "&Outline…", language.outline, "Ctrl+Shift+O"),
        code(20, "rename", "&Rename…", language.rename, "F2"),
        code(20, "comment", "&Toggle Comment", comment, "Ctrl+/"),
        code(20, "format", "&Format in Columns", language.format, "Ctrl+Shift+F"),
        code(40, "save_load_file", save_title, save, when=lambda view: view.source.assembles),
        code(40, "hill", "Prepare for a &Hill…", hill, "Ctrl+Shift+H"),
    ]


def load_pane_command(settings: Settings) -> Action:
    text, toggle, keys = "Show Assemb&led Code", partial(settings.toggle, LOAD_PANE), "Ctrl+Shift+L"
    return Action(
        "load_pane", text, toggle, "Code", 30, (keys,), checked=lambda: settings[LOAD_PANE]
    )


def view_commands(tabs: DocumentTabs, theme: Theme) -> list[Action | Submenu]:
    def look(name: Look, text: str) -> Action:
        run = partial(theme.set_look, name)
        return Action(f"look_{name}", text, run, checked=lambda: theme.look == name)

    def font(name: str, text: str, size: Callable[[], int], *keys: str) -> Action:
        return Action(name, text, lambda: theme.set_font_size(size()), "View", 60, keys)

    looks = [look("system", "As the &System"), look("light", "&Light"), look("dark", "&Dark")]
    back_keys = "Ctrl+PgUp", "Ctrl+Shift+Tab"
    turning = partial(on_page, tabs, "View", 50, when=lambda _: tabs.count() > 1)
    return [
        turning("next_tab", "&Next Tab", lambda _: tabs.turn_by(1), "Ctrl+PgDown", "Ctrl+Tab"),
        turning("previous_tab", "Previous Tab", lambda _: tabs.turn_by(-1), *back_keys),
        font("larger_font", "Larger Font", lambda: theme.font_size + 1, "Ctrl++", "Ctrl+="),
        font("smaller_font", "Smaller Font", lambda: theme.font_size - 1, "Ctrl+-"),
        font("usual_font", "Usual Font Size", lambda: FONT_SIZE.default),
        Submenu("&Theme", lambda: looks, "View", 60),
    ]


def _go_to_line(page: EditorPage) -> None:
    view = page.view
    line, accepted = QInputDialog.getInt(
        view, "Go to line", "Line:", view.line, 1, view.blockCount()
    )
    if accepted:
        view.go_to(cursor_at(view.document(), line))
        view.setFocus()


def _move_lines(by: int, page: EditorPage) -> None:
    page.view.setTextCursor(typing_aids.move_lines(page.view.textCursor(), by))
