"""Letters for the wrong turns, which go on from the letters before them as a clue might."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from string import ascii_uppercase

from cluesmith.support.chance import Chance

_CLUES = """
look under the old oak tree  look behind the big clock  look inside the blue box  look up at the roof
find the key in the kitchen  find a coin by the front door  follow the path to the garden gate
go to the top of the stairs  go down to the cellar  go back to where you started  get the map from the desk
meet me at the station  meet us near the bridge  make for the main hall  move the mat and lift the lid
search the shed for a small jar  search beneath the sofa  see what is behind the mirror  sit on the third step
ask the baker for a bun  ask at the office  a note is hidden among the books  all the gold lies under a stone
try the drawer next to the sink  turn left at the well  take ten steps north  the treasure is in the attic
this is not the way  there is a letter on the shelf  three doors along you will see a bell
check your coat pocket  climb the hill and count the windows  cross the yard  come to the library at noon
behind the curtain  below the table  beside the lamp  between two chairs  by the fire  bring a torch
inside the red boot  in the bath  it waits in the fridge  if you are quick you can catch the fox
open the oven  on the piano  over the wall  out in the street  only the owl knows  once more round the pond
under the bed  up in the tower  use the ladder  unlock the chest  until you reach the river
where the dog sleeps  walk west to the water  what has hands and a face  wait by the statue  when it is dark
head for the school  hunt high and low  here lies the next clue  her hat holds the secret
dig near the roses  do not stop now  deep in the woods  east of the church  every picture tells a story
peek into the post box  pull the rope  push the green button  pick up the plant pot  pass the park bench
run to the car  read the sign  ring the bell twice  right of the fence  knock on the window  keep going
jump over the log  just past the zoo  visit the queen  very near the exit  you are getting warm  next to the zebra
"""
_TEXT = " " + " ".join(_CLUES.upper().split()) + " "
# The most characters that have a say in the next.
_MEMORY = 7


def continuations(text: str, chance: Chance) -> Iterator[str]:
    """What could follow the text, likeliest first: each is one letter, perhaps after a space."""
    for length in range(min(len(text), _MEMORY), 0, -1):
        yield from chance.shuffled(_after(text[-length:]))
    yield from chance.shuffled(ascii_uppercase)


@lru_cache(maxsize=8192)
def _after(ending: str) -> list[str]:
    return list(islice(_followers(ending), 24))


def _followers(ending: str) -> Iterator[str]:
    at = -1
    while (at := _TEXT.find(ending, at + 1)) >= 0:
        following = _TEXT[at + len(ending) :][:2]
        if following.strip():
            yield following if following[0] == " " else following[0]
