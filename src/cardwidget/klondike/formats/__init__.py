from cardwidget.klondike.formats.notation import parse_line as parse

__all__ = ["parse"]
