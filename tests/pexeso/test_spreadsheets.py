import pytest
from PIL import Image

from cardwidget import FormatError
from cardwidget.pexeso import read_deck

PLAIN = "dog;pes\ncat;kočka\nhorse;kůň\n"
PAIRS = [("dog", "pes"), ("cat", "kočka"), ("horse", "kůň")]


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8", **options):
        (tmp_path / "deck.csv").write_bytes(text.encode(encoding))
        deck = read_deck(tmp_path / "deck.csv", **options)
        return [(one.text, other.text) for one, other in deck.pairs]

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1250", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("delimiter", ";,\t")
def test_any_usual_encoding_and_delimiter_is_read(read, encoding, delimiter):
    assert read(PLAIN.replace(";", delimiter).replace("\n", "\r\n"), encoding) == PAIRS


@pytest.mark.parametrize(
    "text",
    [
        "English;Czech\n" + PLAIN,
        "Anglicky;Česky\n" + PLAIN,
        "Card 1;Card 2\n" + PLAIN,
        "Animals, lesson 3\n\nSlovíčko;Překlad\n" + PLAIN,
        "Animals;\n;\n" + PLAIN + ";\n\n",
        "sep=;\n" + PLAIN,
        "# Exported: today; by hand\n" + PLAIN,
        "```csv\n" + PLAIN + "```\n",
        ';dog ;pes;\n\n;"cat"; "kočka";\n;horse\u00a0;kůň\u200b;',
        "No.;English;Czech\n1.;dog;pes\n2.;cat;kočka\n3.;horse;kůň",
        ",English,Czech\n0,dog,pes\n1,cat,kočka\n2,horse,kůň",
        "English;Czech;Notes\ndog;pes;easy\ncat;kočka;\nhorse;kůň;",
    ],
)
def test_titles_headers_and_clutter_are_left_out(read, text):
    assert read(text) == PAIRS


def test_a_comma_may_be_part_of_a_card(read):
    assert read("1,5;3/2\n2;4/2\n0,5;1/2")[0] == ("1,5", "3/2")
    assert read('"big, large",velký\nsmall,malý')[0] == ("big, large", "velký")


def test_one_column_gives_like_pairs(read):
    assert read("Zvířata\n\npes\nkočka\nkůň") == [(czech, czech) for _, czech in PAIRS]


def test_images_are_looked_for_beside_the_file(read, tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (4, 4), name).save(tmp_path / f"{name}.png")
    read("Picture;Name\nred.png;červená\nblue.png;modrá")
    assert [face.image is None for face in read_deck(tmp_path / "deck.csv").pairs[0]] == [0, 1]


@pytest.mark.parametrize("first", ["Beast;Bestie", "word;slovo", "Animal;Czech"])
def test_a_doubtful_header_must_be_declared(read, first):
    with pytest.raises(FormatError, match=r"Line 1.* header=True"):
        read(f"{first}\n{PLAIN}")
    assert read(f"{first}\n{PLAIN}", header=True) == PAIRS
    assert len(read(f"{first}\n{PLAIN}", header=False)) == 4


def test_a_doubtful_delimiter_must_be_declared(read):
    with pytest.raises(FormatError, match="delimiter=';'"):
        read("1,5;3/2\n0,5;1/2")
    assert read("1,5;3/2\n0,5;1/2", delimiter=";")[1] == ("0,5", "1/2")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "this one has 0"),
        (PLAIN + "cow;\n", "Line 4 has only one card, “cow”"),
        ("dog,pes\nbig, large,velký\ncat,kočka", "Line 2 has 3 cells"),
        ('dog;pes\n"cat;kočka\nhorse;kůň\n', "line 2 is never closed"),
        ("dog - pes\ncat - kočka", "looks like a pair in one cell"),
        ("a\nb\nc\nd\ne, f", "Line 5 has several cells"),
        (PLAIN + "\nhound;pes", "“pes” is in the deck twice: see line 1 and line 5"),
    ],
)
def test_a_broken_file_is_refused_with_its_line(read, text, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        read(text)
    assert caught.value.in_language("cs").reason != caught.value.reason
