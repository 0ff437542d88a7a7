"""Puzzles from a list of words. Each is solved here by a solver that shares nothing with its maker."""

import re
from collections import Counter
from itertools import combinations, permutations, product
from pathlib import Path
from random import Random

import pytest
from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver

import cluesmith
from cluesmith import PuzzleError, Site, load, make, solve
from cluesmith.model.lexicon import words_as_answers
from cluesmith.model.offensive import never_by_accident
from cluesmith.model.word_lists import TOPICS, words_about
from tests.support import ROOT, clue_of, pages_of, squeezed, text_of
from tests.support.texts import sentences

KINDS = ("wordsearch", "crisscross", "scramble", "cryptogram")
EARTH = ROOT / "examples/earth.csv"


def some_words(count, seed, lengths=range(3, 11)):
    return Random(seed).sample([word for word in words_about(TOPICS[seed % 6]) if len(word) in lengths], count)


def lines_spelling(grid, word):
    cells = {(x, y): letter for y, row in enumerate(grid) for x, letter in enumerate(row)}
    lines = (
        [(x + dx * at, y + dy * at) for at in range(len(word))]
        for (x, y), dx, dy in product(cells, (-1, 0, 1), (-1, 0, 1))
        if dx or dy
    )
    return {frozenset(line) for line in lines if [cells.get(cell) for cell in line] == list(word)}


def own_places(grid, words, word):
    longer = [line for other in words if len(other) > len(word) for line in lines_spelling(grid, other)]
    return [line for line in lines_spelling(grid, word) if not any(line <= other for other in longer)]


@pytest.mark.parametrize("seed", range(40))
def test_a_plain_word_search_has_each_word_once(seed):
    words = some_words(5 + seed % 16, seed)
    puzzle = make("wordsearch", words=words, directions=("easy", "all")[seed % 2], seed=seed)
    grid = clue_of(puzzle)["grid"]
    assert puzzle.answer == "" and "".join(grid).isalpha() and load(puzzle.to_json()) == puzzle
    assert [len(own_places(grid, words, word)) for word in words] == [
        1 + (word[::-1] in set(words) - {word}) for word in words
    ]


@pytest.mark.parametrize("message", ["", "Go home"])
@pytest.mark.parametrize("seed", range(8))
def test_a_word_within_another_has_its_own_place(message, seed):
    words = ["ACCIDENT", "ACCIDENTALLY", "DENT", "TALLY", "STOP", "POTS"]
    puzzle = make("wordsearch", message, words=words, directions="all", seed=seed)
    assert [len(own_places(clue_of(puzzle)["grid"], words, word)) for word in words] == [1, 1, 1, 1, 2, 2]
    assert puzzle.answer == message.upper()


@pytest.mark.parametrize("options", [{"word_list": EARTH}, {"topic": "food"}, {"message": "Look in the oven now"}])
def test_the_size_of_a_word_search(options):
    grid = clue_of(make("wordsearch", grid="13 × 11", **options))["grid"]
    assert (len(grid[0]), len(grid)) == (13, 11)


def test_prompts_stand_in_for_the_words():
    puzzle = make("wordsearch", word_list=EARTH, use_prompts=True)
    assert "A slow river of ice (7)" in " ".join(text_of(puzzle.render("pdf")).split())
    assert "glacier" not in text_of(puzzle.render("pdf")) and b"glacier" not in puzzle.render("html")
    assert "glacier" in text_of(make("wordsearch", word_list=EARTH).render("pdf"))


@pytest.mark.parametrize(
    ("kind", "options", "field", "words"),
    [
        ("wordsearch", {"words": "hippopotamus, cat", "grid": "8x8"}, "grid", "too small for HIPPOPOTAMUS"),
        ("wordsearch", {"word_list": EARTH, "grid": "10x4"}, "grid", "no room for"),
        ("wordsearch", {"grid": "big"}, "grid", "such as 12x12"),
        ("wordsearch", {"words": "cat dog", "use_prompts": True}, "use_prompts", "no prompts"),
        ("crisscross", {"words": "apple, plane, lemon, rhythm, zoo, jiffi"}, "words", "JIFFI"),
        ("crisscross", {"words": "abc, axy, azw, auv"}, "words", "can cross the others"),
        ("crisscross", {"words": "cat: It purrs\ntiger"}, "words", "no prompt for tiger"),
        ("crisscross", {"words": "cat: It purrs\ncat: A pet"}, "words", "two prompts"),
        ("crisscross", {"words": "cat, tan", "message": "Whiz by"}, "message", "no B, H, I, W, Y or Z"),
        ("scramble", {"words": "aaa, cat"}, "words", "no shuffle"),
        ("scramble", {"words": "oven, cat", "message": "In the oven"}, "words", "give the answer away"),
        ("wordsearch", {"words": "où, chat, ou"}, "words", '"où" and "ou" would both be OU'),
        ("scramble", {"words": "bat (animal), bat (sport)"}, "words", "would both be BAT"),
        ("scramble", {"words": "le chat, le loup", "message": "Vive le chat", "locale": "fr"}, "words", "has CHAT"),
        ("crisscross", {"words": "Week three\n1. cat\n2. tiger"}, "words", '"Week three" has no number'),
        ("crisscross", {"words": "1\tcat\tIt purrs\n2\ttiger\tIt roars"}, "words", "column of numbers"),
        ("cryptogram", {}, "message", "empty"),
        ("cryptogram", {"words": "cat", "message": "Hello"}, "words", "only one"),
        ("cryptogram", {"words": "cat", "message": "1234", "lock": True}, "words", "only one"),
        ("morse", {}, "message", "empty"),
    ],
)
def test_refusals_name_their_cause(kind, options, field, words):
    with pytest.raises(PuzzleError, match=words) as caught:
        make(kind, **options)
    assert caught.value.field == field


def slots_in(grid):
    cells = {(x, y) for y, row in enumerate(grid) for x, each in enumerate(row) if each != "."}
    slots = []
    for (dx, dy), (x, y) in product(((1, 0), (0, 1)), sorted(cells, key=lambda cell: cell[::-1])):
        if (x - dx, y - dy) not in cells and (x + dx, y + dy) in cells:
            slots.append([])
            while (x, y) in cells:
                slots[-1].append((x, y))
                x, y = x + dx, y + dy
    return slots


def fillings(grid, words, given):
    """Up to two, by SAT."""
    ids, slots, found = IDPool(), slots_in(grid), []
    lies = {(at, word): ids.id((at, word)) for at, slot in enumerate(slots) for word in words if len(word) == len(slot)}
    groups = [[v for key, v in lies.items() if each in key] for each in (*range(len(slots)), *words)]
    groups += [
        [ids.id((cell, letter)) for letter in set("".join(words))] for cell in {c for slot in slots for c in slot}
    ]
    with Solver() as solver:
        for group in groups:
            solver.append_formula(CardEnc.equals(group, vpool=ids, encoding=0).clauses)
        for (at, word), variable in lies.items():
            solver.append_formula([[-variable, ids.id(pair)] for pair in zip(slots[at], word, strict=True)])
        while len(found) < 2 and solver.solve([ids.id(pair) for pair in given.items()]):
            chosen = [key for key, variable in lies.items() if variable in solver.get_model()]
            found.append({cell: each for at, word in chosen for cell, each in zip(slots[at], word, strict=True)})
            solver.add_clause([-lies[key] for key in chosen])
    return found


@pytest.mark.parametrize("seed", range(40))
def test_a_fill_in_has_one_solution(seed):
    words = some_words(12 + seed % 20, seed, range(3, 6) if seed % 2 else range(4, 11))
    clue = clue_of(make("crisscross", "Later on", words=words, seed=seed))
    grid = clue["grid"]
    given = {(x, y): each for y, row in enumerate(grid) for x, each in enumerate(row) if each.isalpha()}
    [letters] = fillings(grid, words, given)
    assert "".join(each if isinstance(each, str) else letters[tuple(each)] for each in clue["message"]) == "LATER ON"
    assert all(len(fillings(grid, words, {c: given[c] for c in given if c != spared})) == 2 for spared in given)
    slots = slots_in(grid)
    reached = set(slots[0])
    for slot in slots * len(slots):
        reached |= set(slot) if reached.intersection(slot) else set()
    assert reached == set(letters) and len(slots) == len(words)


def test_no_fewer_letters_would_settle_a_fill_in():
    words, tried = ["BAT", "CAT", "HAT", "TAB", "TAP", "ACT", "APT"], 0
    for seed in range(12):
        grid = clue_of(make("crisscross", words=words, seed=seed))["grid"]
        given = {(x, y): each for y, row in enumerate(grid) for x, each in enumerate(row) if each.isalpha()}
        [letters] = fillings(grid, words, given)
        for fewer in combinations(letters, len(given) - 1) if 0 < len(given) < 4 else ():
            tried += 1
            assert len(fillings(grid, words, {cell: letters[cell] for cell in fewer})) == 2
    assert tried > 10


def test_a_crossword_is_numbered_as_its_prompts_are():
    puzzle = make("crisscross", word_list=EARTH)
    clue, handout = clue_of(puzzle), " ".join(text_of(puzzle.render("pdf")).split())
    slots, letters = slots_in(clue["grid"]), {}
    starts = sorted({slot[0] for slot in slots}, key=lambda cell: cell[::-1])
    for slot, (word, _typed, prompt) in zip(slots, clue["words"], strict=True):
        assert f"{starts.index(slot[0]) + 1} {prompt} ({len(slot)})" in handout and word not in squeezed(handout)
        assert all(letters.setdefault(cell, each) == each for cell, each in zip(slot, word, strict=True))


@pytest.mark.parametrize("seed", range(20))
def test_a_scramble_has_one_word(seed):
    words = list(dict.fromkeys([*some_words(12, seed, range(3, 7)), "STOP", "POTS", "HITS", "ZORB", "BROZ"]))
    known = {word.replace("'", "") for word in words_as_answers("en")} | set(words)
    clue, solved = clue_of(make("scramble", "Later on", words=words, seed=seed)), []
    for shuffled, (word, *_rest), given in clue["jumbles"]:
        orders = set(map("".join, permutations(shuffled))) & known
        solved += [each for each in orders if all(each[at] == word[at] for at in given)]
        assert solved[-1] != shuffled and not any(rude in shuffled for rude in never_by_accident())
        assert bool(given) == (len(orders) > 1)
    assert sorted(solved) == sorted(words)
    assert (
        "".join(each if isinstance(each, str) else solved[each[0]][each[1]] for each in clue["message"]) == "LATER ON"
    )


def test_a_prompt_settles_a_scramble():
    words = {"stop": "A red light says it"}
    assert [
        len(clue_of(make("scramble", words=words, use_prompts=on))["jumbles"][0][2]) > 0 for on in (True, False)
    ] == [False, True]


def readings(words, key, dictionary):
    """Each time with the word that has most letters known."""
    if not words:
        yield key
        return
    word = max(words, key=lambda word: (sum(each in key for each in word) / len(word), len(word)))
    pattern = re.compile("".join(key.get(each, ".") for each in word))
    for plain in filter(pattern.fullmatch, dictionary[len(word)]):
        longer = key | dict(zip(word, plain, strict=True))
        if len(set(longer.values())) == len(longer) and "".join(map(longer.get, word)) == plain:
            yield from readings([each for each in words if each != word], longer, dictionary)


@pytest.mark.parametrize("number", range(16))
def test_a_cryptogram_has_one_reading(number):
    dictionary = {length: [] for length in range(40)}
    for word in dict.fromkeys(word.replace("'", "") for word in words_as_answers("en")):
        dictionary[len(word)].append(word)
    message = sentences(20, 60)[number] + (" Zyxq" if number % 4 == 0 else "")
    puzzle = make("cryptogram", message, difficulty="hard", seed=number)
    clue = clue_of(puzzle)
    key = dict(zip(clue["coded"], clue["plain"], strict=True))
    assert all(coded != plain for coded, plain in key.items())
    words = sorted(set(re.findall("[A-Z]+", clue["lines"][0].replace("'", ""))) - set(clue["starred"]))
    [found] = readings(words, {each: key[each] for each in clue.get("given", "")}, dictionary)
    assert "".join(found[each] if each.isalpha() else each for each in clue["lines"][0]) == puzzle.answer


def test_a_cryptogram_keeps_marks_and_hides_digits():
    assert make("cryptogram", "The code is 47!").answer == "THE CODE IS FOUR SEVEN!"
    puzzle = make("cryptogram", "It's 100,000 beats, isn't it?", digits="show")
    assert (
        re.fullmatch(r"..'. 100,000 ....., ...'. ..\?", clue_of(puzzle)["lines"][0]) and not clue_of(puzzle)["starred"]
    )
    assert puzzle.check("its 100,000 beats isnt it")


def test_an_easier_cryptogram_gives_more():
    message = "The early bird catches the worm, but the second mouse gets the cheese"
    hard, medium, easy = (
        set(clue_of(make("cryptogram", message, difficulty=each))["given"]) for each in ("hard", "medium", "easy")
    )
    assert hard < medium < easy and len(easy) < len(set(squeezed(message)))


@pytest.mark.parametrize(
    "text",
    [
        "word,prompt\ncat,It purrs loudly\nsea lion,It barks on rocks\n",
        "cat\tIt purrs loudly\nsea lion\tIt barks on rocks",
        "cat: It purrs loudly\r\nsea lion: It barks on rocks\r\n",
        "1. cat - It purrs loudly\n2. sea lion - It barks on rocks\n",
        "Definition;Term\nIt purrs loudly;cat\nIt barks on rocks;sea lion\n",
    ],
)
def test_a_list_as_teachers_keep_one(text, tmp_path):
    (tmp_path / "words.txt").write_bytes(text.encode("utf-8-sig"))
    wanted = make("crisscross", words={"cat": "It purrs loudly", "sea lion": "It barks on rocks"})
    assert make("crisscross", word_list=tmp_path / "words.txt").render("svg") == wanted.render("svg")


@pytest.mark.parametrize(
    ("design", "locale", "paper"),
    [("modern", "en", "a4"), ("ancient", "de", "letter"), ("playful", "fr", "letter"), ("playful", "es", "a4")],
)
@pytest.mark.parametrize("kind", KINDS)
def test_one_page_with_a_name_line(kind, design, locale, paper):
    message = "" if kind == "cryptogram" else "Great work"
    handout = make(kind, message, word_list=EARTH, design=design, locale=locale, paper=paper).render("pdf")
    assert len(pages_of(handout)) == 1 and re.search("Name|Nombre|Nom", text_of(handout))


@pytest.mark.parametrize("kind", KINDS)
def test_versions_with_keys_and_hints(kind, run):
    run(
        kind,
        "--word-list",
        str(EARTH),
        "--versions",
        "3",
        "-o",
        "a.pdf",
        "-o",
        "a.json",
        "--key",
        "key.pdf",
        "--hints",
        "hints.pdf",
    )
    assert len({load(f"a-{number}.json").render("svg") for number in (1, 2, 3)}) == 3
    for name in ("a.pdf", "key.pdf", "hints.pdf"):
        assert "Variant 3" in text_of(Path(name).read_bytes())


@pytest.mark.parametrize("kind", KINDS[:3])
def test_no_message_is_no_answer(kind):
    puzzle = make(kind, word_list=EARTH)
    assert not puzzle.check("") and puzzle.solutions == () and puzzle.notices == []
    assert puzzle.render("svg", solved=True) != puzzle.render("svg")
    for format in ("svg", "pdf"):
        with pytest.raises(PuzzleError, match="no answer to carve"):
            puzzle.render(format, inscribe=True)
    with pytest.warns(UserWarning, match="has no message"):
        assert solve(puzzle) == ""
    with pytest.raises(PuzzleError, match="message"):
        cluesmith.make_hunt([Site("Gym", " ", kind=kind), Site("Hall", "Go there")], teams=1)


def test_they_serve_in_a_hunt_a_room_and_a_worksheet():
    sites = [
        Site(f"Site {at}", message, kind=kind)
        for at, (kind, message) in enumerate(
            zip(KINDS, ("Old oak", "Under the stairs", "Near the gate", "Behind the kitchen door"), strict=True)
        )
    ]
    hunt = cluesmith.make_hunt(sites, teams=2, finale="Dare to")
    assert hunt.render()["cards.pdf"] and cluesmith.load_hunt(hunt.to_json()) == hunt
    locks = [
        {"station": f"Box {kind}", "combination": code, "kind": kind}
        for kind, code in zip(KINDS, ("4821", "TRAIN", "937", "STORM"), strict=True)
    ]
    assert "STORM" not in squeezed(text_of(cluesmith.make_room(locks).render()["cards.pdf"]))
    sheet = cluesmith.make_worksheet([{"message": "Carbon", "kind": kind} for kind in KINDS], versions=2)
    assert sheet.render("pdf") and sheet.render("pdf", assist="none")
    assert Counter(squeezed(text_of(sheet.render("pdf", sheet="key"))).split("CARBON")).total() > 8


def test_what_stands_in_brackets_is_listed_but_not_hidden():
    words = "le chat (m., cat), ami(e); l’école [f.]"
    clue = clue_of(puzzle := make("wordsearch", words=words, locale="fr"))
    assert clue["words"] == ["AMI", "LECHAT", "LECOLE"]
    assert "le chat (m., cat)" in (text := text_of(puzzle.render("pdf"))) and "LECHAT" not in text
    assert make("cryptogram", words=words, locale="fr").answer == "LE CHAT AMI L'ECOLE"


@pytest.mark.parametrize(
    ("locale", "word", "lengths"),
    [("fr", "la sœur", "2,5"), ("fr", "l'arc-en-ciel", "1’3-2-4"), ("de", "die Tür", "3,4"), ("en", "sea lion", "3,4")],
)
def test_pupils_are_told_the_lengths_of_a_phrase(locale, word, lengths):
    for prompt in ("", "A hint"):
        assert f"({lengths})" in text_of(make("scramble", words={word: prompt}, locale=locale).render("pdf"))


def test_an_article_hides_no_word_from_the_checks_or_the_hints():
    puzzle = make("scramble", words={"le chien": "Un chien aboie", "le loup": "Il hurle"}, locale="fr")
    assert puzzle.notices == ['The prompt for "le chien" holds that word.']
    assert "LE C…" in text_of(puzzle.render("pdf", sheet="hints"))


def test_the_column_of_a_list_can_be_named_as_its_error_says(run):
    Path("list.csv").write_text("Français,Anglais\nle chat,cat\nla table,table top\n", "utf-8")
    with pytest.raises(PuzzleError, match="message_column"):
        make("crisscross", word_list="list.csv")
    run("crisscross", "--word-list", "list.csv", "--message-column", "Français", "-o", "a.json")
    assert ["LECHAT", "le chat", "cat"] in clue_of(load("a.json"))["words"]


@pytest.mark.parametrize(
    "text",
    [
        "1. cat - It purrs, loudly\n2. sea lion - It barks",
        "1) cat: It purrs, loudly\n\n2) sea lion: It barks",
        "• cat: It purrs, loudly\n• sea lion: It barks",
        "- cat - It purrs, loudly\n- sea lion - It barks",
        "Word\tClue\ncat\tIt purrs, loudly\nsea lion\tIt barks",
        "word,definition\ncat,It purrs, loudly\nsea lion,It barks",
    ],
)
def test_a_list_as_teachers_paste_one(text):
    wanted = make("crisscross", words={"cat": "It purrs, loudly", "sea lion": "It barks"})
    assert clue_of(make("crisscross", words=text)) == clue_of(wanted)
