import hashlib
from collections import Counter
from math import sqrt
from pathlib import Path

from game.core.cards import format_cards
from game.core.match import Match
from game.core.shuffle import fingerprint, fresh_seed, shuffled
from game.core.text import catalogue


def assert_even(counts, cells, freedom):
    """Pearson's statistic lies within four standard deviations of its mean."""
    expected = counts.total() / cells
    assert len(counts) == cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(statistic - freedom) < 4 * sqrt(2 * freedom)


def test_every_order_is_equally_likely():
    assert_even(Counter(shuffled(range(5), seed, "deal", 1) for seed in range(24_000)), 120, 119)


def test_every_card_is_equally_likely_in_every_place_over_one_matchs_deals():
    deals = (shuffled(range(106), 1, "deal", number) for number in range(3000))
    assert_even(Counter(cell for deal in deals for cell in enumerate(deal)), 106**2, 106 * 105)


def test_a_seed_deals_the_same_cards_for_ever():
    # Saved matches hold only the seed: if this fails, they no longer open as they were.
    assert format_cards(Match.new("yanik", 7).state.hands[0]) == "4c 4d Js Kh Kh 5c Qd Kd 9s Jc Js"
    assert format_cards(Match.new("poker", 7).state.hands[0]) == "Ad Tc Ah 7s 8d"


def test_a_fresh_seed_is_large_and_its_fingerprint_can_be_checked():
    assert max(fresh_seed().bit_length() for _ in range(64)) == 128
    assert fingerprint(42) == hashlib.sha256(b"42").hexdigest()


def test_nothing_says_more_of_the_seal_than_that_the_cards_were_fixed():
    root = Path(__file__).parents[2]
    pages = [path.read_text("utf-8") for path in (root / "README.md", *root.glob("docs/*.md"))]
    said = " ".join([*pages, *catalogue("en").values(), *catalogue("tr").values()]).lower()
    claims = ("provabl", "nobody can change", "kanıtlanabilir", "kimse değiştiremez")
    assert [claim for claim in claims if claim in said] == []
    assert "not how the deal number was picked" in catalogue("en")["pause.seal"]
