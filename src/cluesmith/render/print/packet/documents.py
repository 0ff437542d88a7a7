"""A packet hunt's PDFs."""

from cluesmith.model.hunt import Hunt
from cluesmith.model.scoring import Scoring
from cluesmith.render.print.batches import page_count
from cluesmith.render.print.hunt.documents import check_own_words
from cluesmith.render.print.packet.changes import changes_pdf
from cluesmith.render.print.packet.packets import packets_pdf
from cluesmith.render.print.packet.staff import staff_pdf


def print_packets(hunt: Hunt, scoring: Scoring, share: float) -> dict[str, bytes]:
    """`share` is how much of the whole job's progress this is."""
    check_own_words(hunt)
    packets = packets_pdf(hunt, 0.85 * share)
    return {
        **({"changes.pdf": changes_pdf(hunt, hunt.amendment)} if hunt.amendment else {}),
        "packets.pdf": packets,
        "staff.pdf": staff_pdf(hunt, scoring, page_count(packets), 0.15 * share),
    }


def opening_of(hunt: Hunt, scoring: Scoring, file: str) -> bytes:
    """A PDF that starts as the file does, for at least one team's packet."""
    if file == "changes.pdf" and hunt.amendment:
        return changes_pdf(hunt, hunt.amendment)
    team = hunt.teams[0]
    packet = packets_pdf(hunt, 0, {team.name}, {card.code for card in hunt.routes[team]})
    return staff_pdf(hunt, scoring, page_count(packet) * len(hunt.teams), 0) if file == "staff.pdf" else packet
