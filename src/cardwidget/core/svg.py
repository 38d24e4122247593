"""A small SVG writer that escapes whatever it is given."""

from html import escape


class Markup(str):
    """Finished SVG, as opposed to text that still needs escaping."""

    __slots__ = ()


def element(tag: str, *children: str, **attributes: object) -> Markup:
    """One element. ``font_size=9`` becomes ``font-size="9"``."""
    written = "".join(
        f' {name.replace("_", "-")}="{_escaped(value)}"' for name, value in attributes.items()
    )
    inside = "".join(child if isinstance(child, Markup) else _escaped(child) for child in children)
    return Markup(f"<{tag}{written}>{inside}</{tag}>" if children else f"<{tag}{written}/>")


def picture(
    title: str, width: float, height: float, *children: str, **attributes: object
) -> Markup:
    """A whole picture, which shrinks to fit the page."""
    return element(
        "svg",
        element("title", title),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
        style="max-width: 100%; height: auto",
        **attributes,
    )


def felt_picture(title: str, width: float, height: float, *children: Markup) -> str:
    """The children on a green table."""
    felt = element("rect", width=width, height=height, rx=10, fill="#17653f")
    return str(picture(title, width, height, felt, *children, font_family="system-ui, sans-serif"))


def _escaped(value: object) -> str:
    # XML has no way to write most control characters.
    return escape("".join(c for c in str(value) if c.isprintable() or (c.isspace() and c >= " ")))
