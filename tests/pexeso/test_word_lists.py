import csv
import datetime
import io
import json
import random
import re
import unicodedata
from contextlib import suppress

import openpyxl
import pandas as pd
import pytest
from PIL import Image

from cardwidget import FormatError
from cardwidget.core import files
from cardwidget.pexeso import as_deck, read_deck
from cardwidget.pexeso.decks import delimited, encodings
from cardwidget.pexeso.decks.rows import Reading
from tests.reference import DATA

EXPECTED = json.loads((DATA / "decks" / "expected.json").read_text("utf-8"))
PLAIN = "dog;pes\ncat;kočka\nhorse;kůň\n"
PAIRS = [("dog", "pes"), ("cat", "kočka"), ("horse", "kůň")]


def texts(deck):
    return [(one.text, other.text) for one, other in deck.pairs]


@pytest.fixture
def deck_of(tmp_path, monkeypatch):
    def deck_of(text, saved_as="utf-8", **options):
        (tmp_path / "deck.csv").write_bytes(text.encode(saved_as))
        return read_deck("deck.csv", **options)

    monkeypatch.chdir(tmp_path)
    return deck_of


@pytest.fixture
def read(deck_of):
    return lambda *arguments, **options: texts(deck_of(*arguments, **options))


@pytest.mark.parametrize("name", EXPECTED)
def test_each_kind_of_list_gives_its_pairs(name):
    deck, expected = read_deck(DATA / "decks" / name), EXPECTED[name]
    found = len(deck) if isinstance(expected["pairs"], int) else [*map(list, texts(deck))]
    assert found == expected["pairs"]
    assert deck.notes or not expected["must_note"]
    assert all(note.text("cs") != note.text("en") for note in deck._notes)


def as_a_spreadsheet_saves_it(pairs, delimiter, quoting=csv.QUOTE_MINIMAL):
    rows = [["English", "Czech", ""], *([*pair, ""] for pair in pairs), ["", "", ""]]
    csv.writer(output := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    return output.getvalue()


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "long-list.csv"])
def test_each_list_gives_its_pairs_when_it_is_saved_again(read, name):
    pairs, text = (
        texts(read_deck(DATA / "decks" / name)),
        files.read_text(DATA / "decks" / name, megabytes=1),
    )
    for encoding, end in [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]:
        assert read((text + "\n\n").replace("\n", end), encoding) == pairs
    assert read(unicodedata.normalize("NFD", text)) == pairs
    for delimiter in ";,\t":
        assert read(as_a_spreadsheet_saves_it(pairs, delimiter)) == pairs
        assert read(as_a_spreadsheet_saves_it(pairs, delimiter, csv.QUOTE_ALL)) == pairs


@pytest.mark.parametrize(
    "mark", ["#", " @ ", "/////", " :: ", " <-> ", "==", " >> ", "\uff1a", " * ", "||"]
)
def test_the_separator_is_whatever_the_lines_share(read, mark):
    assert read("Pets\n" + PLAIN.replace(";", mark)) == PAIRS


@pytest.mark.parametrize(
    "words", ["owl hare pike", "2*2 3*3 4*4", "a+b x+y", "C# F# G#", "किताब पानी बिल्ली"]
)
def test_single_cards_are_always_called_so(deck_of, words):
    deck = deck_of(words.replace(" ", "\n"))
    assert texts(deck) == [(word, word) for word in words.split()]
    assert deck.notes[0].startswith("Each line is one card")


def test_a_chosen_space_parts_the_first_word_from_the_rest():
    deck = read_deck(DATA / "decks" / "one-space.txt", delimiter=" ")
    assert texts(deck)[:2] == [("forte", "hlasitě a silně"), ("piano", "tiše")]


def test_the_work_on_one_huge_line_is_bounded(read, monkeypatch):
    tidied = []
    monkeypatch.setattr(delimited, "tidy", lambda cell: tidied.append(len(cell) + 1) or cell)
    with pytest.raises(FormatError, match="at least 2 pairs"):
        read("owl,sova " * 800_000, encoding="utf-8")
    assert sum(tidied) < 1_000_000


def test_a_workbook_has_no_escapes_on_its_cards_and_names_its_empty_formulas(tmp_path):
    book = openpyxl.Workbook()
    for row in [*PAIRS, ("big", "velký_x000D_\nobří"), ("=A1", "=B1"), ("sum", "=1+1")]:
        book.active.append(row)
    book.save(tmp_path / "words.xlsx")
    deck = read_deck(tmp_path / "words.xlsx")
    assert texts(deck) == [*PAIRS, ("big", "velký obří")]
    assert [note[:6] for note in deck.notes if "no value for its formula" in note] == [
        "Line 5",
        "Line 6",
    ]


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
        "In English;In Czech\n" + PLAIN,
        "Beast;Bestie\n" + PLAIN,
        "English;Czech\ndog;pes\nEnglish;Czech\ncat;kočka\nhorse;kůň",
        "id,lesson,en,cs\nw1,Pets,dog,pes\nw2,Pets,cat,kočka\nw3,Pets,horse,kůň",
        "7;dog;pes;0.5\n9;cat;kočka;1\n8;horse;kůň;2",
        "English;Czech\n---;---\n" + PLAIN,
        "#separator:tab\n" + PLAIN,
        ",en,cs\nx,dog,pes\ny,cat,kočka\nz,horse,kůň",
        "0,1\n" + PLAIN.replace(";", ","),
        "dog,pes;cat,kočka;horse,kůň;",
        "dog\tpes;cat\tkočka;horse\tkůň",
        "Pets\n1. dog - pes\n2. cat – kočka\n3. horse—kůň",
        "- dog: pes\n- cat: kočka\n- horse: kůň",
        "dog = pes\ncat=kočka\nhorse = kůň",
        "dog -> pes\ncat → kočka\nhorse => kůň",
        "## Pets\n\nBeast | bestie\n:-- | --:\n**dog** | pes\ncat | `kočka`\nhorse | kůň",
        "#separator:Pipe\n#deck column:1\na|dog|pes\n#a|b|c\nb|cat|kočka\nc|horse|kůň",
        "<b>dog</b>\tpes[sound:pes.mp3]\ncat\t<div>kočka</div>\nhorse&nbsp;\tkůň",
        pd.DataFrame(PAIRS, columns=["beast", "zvíře"]).to_csv(),
        str(pd.DataFrame(PAIRS)),
        "1.\tdog - pes\n2.\tcat - kočka\n3.\thorse - kůň",
        "•\tdog – pes\n•\tcat – kočka\n•\thorse – kůň",
        "1.\tdog\tpes\n2.\tcat\tkočka\n3.\thorse\tkůň",
        "dog\t- pes\ncat\t\t- kočka\nhorse\t-\tkůň",
        "<b>dog</b>;pes&nbsp;\ncat&nbsp;;kočka\nhorse;kůň",
        "|en|cs|\n|---|---|checked\n|dog|pes|\n|cat|kočka|\n|horse|kůň|",
    ],
)
def test_titles_headers_and_clutter_are_left_out(read, text):
    assert read(text) == PAIRS


def test_a_comma_may_be_part_of_a_card(read):
    assert read("1,5;3/2\n2;4/2\n0,5;1/2")[0] == ("1,5", "3/2")
    assert read('"big, large",velký\nsmall,malý')[0] == ("big, large", "velký")
    assert read("dog,pes\nbig, large,velký\ncat,kočka")[1] == ("big, large", "velký")
    assert read("big - velký, veliký\nsmall - malý, drobný")[0] == ("big", "velký, veliký")
    assert read("a, b\nc, d\ne, f\ng\nh") == [("a", "b"), ("c", "d"), ("e", "f")]
    assert read("a\nb\nc\nd\ne, f")[-1] == ("e, f", "e, f")


@pytest.mark.parametrize(
    ("shape", "pairs"),
    [
        ("{};{}", "Big|Small, Hot|Cold, Up|Down, Left|Right, Old|Young"),
        ("{};{}", "Big|Large, End|Finish, Answer|Result, Fast|Quick, Shut|Close"),
        ("{} = {}", "1/2|0,5, 1/4|0,25, 3/4|0,75"),
        ("{},{}", "2+2|4, 3+3|6, 4+4|8"),
        ("{} - {}", "big|velký; obrovský, small|malý; drobný, dog|pes, cat|kočka, run|běh; úprk"),
        ('"{}","{}"', "big|velký; obrovský, small|malý; drobný, dog|pes"),
        ('{},"{}"', "big|velký; obrovský, small|malý; drobný"),
        ("{} – {}", "první světová válka|1914–1918, druhá světová válka|1939–1945"),
        ("{}: {}", "první světová válka|1914–1918, druhá světová válka|1939–1945"),
        ("{} – {}", "Praha–Brno|D1, Praha–Plzeň|D5"),
        ("{}\t{}", "1.|první, 2.|druhý"),
        ("{} - {}", "1. pád|kdo, 2. pád|koho, 3. pád|komu"),
        ('"{}" - {}', "Praha — Brno|D1, Praha–Plzeň|D5"),
    ],
)
def test_pairs_that_look_like_headers_or_hold_another_mark_are_read_whole(read, shape, pairs):
    pairs = [tuple(pair.split("|")) for pair in pairs.split(", ")]
    assert read("\n".join(shape.format(*pair) for pair in pairs)) == pairs


def test_a_numbered_title_is_told_from_pairs_in_capitals(read):
    assert read("Unit 3;Test\nEnglish;Czech\n" + PLAIN.title())[0] == ("Dog", "Pes")


@pytest.mark.parametrize("mark", [":", "-", " / "])
def test_a_doubtful_mark_is_offered_in_a_note(deck_of, read, mark):
    text = PLAIN.replace(";", mark)
    assert f"delimiter={mark.strip()!r}" in deck_of(text).notes[0]
    assert read(text, delimiter=mark.strip()) == PAIRS


def test_raised_and_lowered_text_keeps_its_meaning(read):
    text = "10<sup>3</sup>\t1000\nH<sub>2</sub>O\tvoda\n2<sup>a+b</sup>\tv<sub>k</sub>"
    assert read(text) == [("10³", "1000"), ("H₂O", "voda"), ("2^(a+b)", "v_k")]


@pytest.mark.parametrize(
    ("value", "style", "text", "noted"),
    [
        (1 / 3, "# ?/?", "1/3", False),
        (1.5, "#\\ ??/??", "1 1/2", False),
        (0.5, "?/8", "4/8", False),
        (datetime.time(10, 15), "h:mm", "10:15", False),
        (5, '#,##0\\ "Kč";[Red]\\-#,##0\\ "Kč"', "5 Kč", False),
        (-2.125, "0.00\\ [$€-407]", "-2.13 €", False),
        (0.125, "0.0%", "12.5%", False),
        (7, "000", "007", False),
        (1500, "0.00E+00", "1500", True),
        (datetime.date(2026, 2, 1), "d-mmm", "2026-02-01", True),
    ],
)
def test_a_cells_format_is_followed_or_noted(tmp_path, value, style, text, noted):
    book = openpyxl.Workbook()
    for row in [*PAIRS, ("it", value)]:
        book.active.append(row)
    book.active["B4"].number_format = style
    book.save(tmp_path / "words.xlsx")
    deck = read_deck(tmp_path / "words.xlsx")
    assert texts(deck)[-1] == ("it", text)
    assert [f"“{text}” in line 4" in note for note in deck.notes] == [True] * noted


def test_one_column_gives_like_pairs(read):
    assert read("Zvířata\n\npes\nkočka\nkůň") == [(czech, czech) for _, czech in PAIRS]


def test_images_are_looked_for_beside_the_file(read, tmp_path):
    for name in ("red", "blue"):
        Image.new("RGB", (4, 4), name).save(tmp_path / f"{name}.png")
    read("Picture;Name\nred.png;červená\nblue.png;modrá")
    assert [face.image is None for face in read_deck(tmp_path / "deck.csv").pairs[0]] == [0, 1]


def test_a_clean_list_has_no_notes_and_a_word_may_be_on_each_side(deck_of):
    deck = deck_of("bridge;most\nmost;nejvíce\nhotel;hotel")
    assert (len(deck), deck.notes, repr(deck)) == (3, (), "<Deck of 3 pairs>")


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (PLAIN + "cow;\n", "Line 4, “cow”, was left out: it lacks a card."),
        (PLAIN + "\nhound;pes", "Line 5 was left out: it repeats “pes” from line 1."),
        (PLAIN + "cow;cow.png", "Left out: Line 4: the image “cow.png” is missing"),
        (PLAIN + "cow;kráva;býk", "Line 4, “cow | kráva | býk”, has more cells"),
        (PLAIN + 'cow;"\nox;"', "Line 4 runs on to line 5"),
        ("Beast;Bestie\n" + PLAIN, "use pexeso.read_deck('deck.csv', header=False)."),
        ("word;slovo\n" + PLAIN, "use pexeso.read_deck('deck.csv', header=True)."),
        ("1,5;3/2\n0,5;1/2", "delimiter=','"),
        ("5 - 3,2\n7 - 4,3", "delimiter=','"),
        ("big - velký; obří; značný\nsmall - malý; drobný", "delimiter=' - '"),
        ("dog pes\ncat kočka", "delimiter=' '"),
    ],
)
def test_what_was_left_out_or_guessed_is_in_the_notes_the_repr_and_the_picture(deck_of, text, note):
    deck = deck_of(text).sample(2)
    assert any(note in own for own in deck.notes)
    assert note in repr(deck)
    assert deck.notes[0][:6] in deck._repr_svg_()


def test_each_guess_can_be_overruled(read, deck_of):
    assert len(read("Beast;Bestie\n" + PLAIN, header=False)) == 4
    assert read("word;slovo\n" + PLAIN, header=True) == PAIRS
    assert read("1,5;3/2\n0,5;1/2", delimiter=",")[0] == ("1", "5;3/2")
    assert read(PLAIN.replace(";", " :: "), delimiter="::") == PAIRS
    spanish = deck_of("year;año\nboy;niño", "cp1252", encoding="cp1252")
    assert (texts(spanish)[0], spanish.notes) == (("year", "año"), ())


def test_a_guessed_encoding_is_named_with_the_cure_for_the_call_that_was_made(deck_of):
    (note,) = deck_of(PLAIN, "cp1250").notes
    assert re.search(
        r"guessed: windows-1250, which gives “kočka, kůň”.* use pexeso.read_deck\(.*encoding=",
        note,
    )
    assert (
        "in place of the path. The other readings are windows-1252 (koèka, kùò)"
        in as_deck("deck.csv").notes[0]
    )


@pytest.mark.parametrize("guess", ["windows-1250", "windows-1252", "euc-tw"])
def test_the_right_spelling_is_a_rival_though_the_first_words_read_alike(monkeypatch, guess):
    monkeypatch.setattr(files, "guess_encoding", lambda _: guess)
    text = "zajíc\nštika\nkáva\nžába\npták\nléto\nmalý\nkočka\n"
    with suppress(FormatError):
        encodings.read(text.encode("cp1250"), reading := Reading())
    assert "kočka" in reading.rivals["windows-1250"]
    assert "koèka" in reading.rivals["windows-1252"]


def test_columns_are_chosen_by_name_or_number(read):
    text = "Pets\nbeast;Tier;zvíře\ndog;Hund;pes\ncat;Katze;kočka\nhorse;Pferd;kůň"
    assert read(text, columns=["Beast", "zvíře"]) == PAIRS
    assert read(text, columns=(3, 1), header=True)[0] == ("pes", "dog")
    assert read(text, columns="Tier")[0] == ("Hund", "Hund")
    with pytest.raises(FormatError, match=r"no column “4”. Choose among 1 \(beast\), 2"):
        read(text, columns=[1, 4], header=True)


@pytest.mark.parametrize(
    "options",
    [{"columns": [0, 1]}, {"columns": []}, {"encoding": "x"}, {"delimiter": ""}, {"header": "no"}],
)
def test_a_wrong_option_is_named(read, options):
    with pytest.raises((TypeError, ValueError), match=next(iter(options)).removesuffix("s")):
        read(PLAIN, **options)


def test_a_workbook_is_read_from_its_first_table(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet("Pets")
    for row in [["Lesson 3"], [], ["English", "Czech"], *PAIRS, ["two", 2.0], ["cow"]]:
        sheet.append([None, *row])
    book.save(tmp_path / "words.xlsx")
    deck = read_deck(tmp_path / "words.xlsx")
    assert texts(deck) == [*PAIRS, ("two", "2")]
    assert "the sheet “Pets”" in deck.notes[0]
    assert [note[:6] for note in deck.notes[1:]] == ["Line 1", "Line 3", "Line 8"]


def test_a_deck_takes_10_000_rows_and_says_where_it_stopped(deck_of):
    deck = deck_of("".join(f"owl {n};sova {n}\n" for n in range(10_002)))
    assert len(deck) == 10_000
    assert deck.notes[0].startswith("Line 10001 and all after it were left out.")
    assert len(deck._repr_svg_()) < 50_000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "this one has 0"),
        ("dog;pes\ncat;", "this one has 1.* Line 2, “cat”"),
        ("English;Czech\ndog;pes", "header=False"),
        ("PK\x03\x04 not a workbook", "Save its sheet as CSV"),
        ("a\n" * 100_001, "more than 100,000 lines"),
    ],
    ids=range(5),
)
def test_a_file_that_makes_no_game_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(FormatError, match=cause) as caught:
        read(text)
    assert caught.value.in_language("cs").reason != caught.value.reason


def lines_named(deck):
    named = set()
    for note in deck.notes:
        if found := re.match(r"(?:Left out: )?Lines? (\d+(?:(?:, | and )\d+)*)", note):
            named.update(map(int, re.findall(r"\d+", found[1])))
        if found := re.match(r"Line (\d+) runs on to line (\d+)", note):
            named.update(range(int(found[1]), int(found[2]) + 1))
    return named


@pytest.mark.slow
def test_every_row_of_any_file_is_a_pair_or_is_named_in_a_note(deck_of):
    rng, decks, exact = random.Random(16), 0, 0
    shapes = ["A|B"] * 14 + ["A", "A|", "|B", "A|B|C", "A|same", "same|B", "", "A|" + "x" * 90]
    shapes += ['"A|B', 'A|B"', '"A"|"B"', "# A|B", "# Note A", "English|Czech", "Unit A|Test B"]
    shapes += ["```", "#html:true", "sep=;", "--|--", "1. A|B", "<b>A</b>|B", "A|B.png", "A, C|B"]
    rivals = ["A|B; C", "A|B, C", "A|B - C", "A|B = C", "A|B: C", "A|B 0,5", "A|B 1914–1918"]
    shapes += rivals
    for _ in range(400):
        mark = rng.choice([";", ",", "\t", "|", " - ", ": ", " = "])
        rows = [rng.choice(shapes) for _ in range(rng.randrange(3, 14))]
        rows += ["A|B"] * 2  # or a short list could be more like one with a rival mark
        lines = [
            re.sub("[ABC]\\b", lambda m, n=n: f"{m[0].lower()}{n}z", row).replace("|", mark)
            for n, row in enumerate(rows, 1)
        ]
        try:
            deck = deck_of("\n".join(lines))
        except FormatError:
            continue
        decks += 1
        cards, named = [text for pair in texts(deck) for text in pair], lines_named(deck)
        doubted = any("delimiter=" in note or "columns=" in note for note in deck.notes)
        for number, (row, line) in enumerate(zip(rows, lines, strict=True), 1):
            plain = row == "A|B" or (row in rivals and line.count(mark.strip(" ")) == 1)
            if plain and not doubted and number not in named:
                exact += 1
                assert tuple(line.split(mark)) in texts(deck), lines
            own = re.compile(rf"[abc]{number}z")
            on_a_card = any(
                own.search(c) if own.search(line) else c in " ".join(line.split()) for c in cards
            )
            assert not line or number in named or on_a_card, lines
    assert decks > 300
    assert exact > 800
