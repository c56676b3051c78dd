"""Trains the spotter, fits the judge and trains the tagger."""

import argparse
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("only", nargs="?", choices=["spotter", "judge", "tagger"], help="do just this part")
    parser.add_argument("--steps", type=int, help="how long to train")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--start", type=Path, help="a spotter to go on from, in place of Whisper's encoder")
    arguments = parser.parse_args()
    if arguments.only in (None, "spotter"):
        from companion.listen.spotter_model import weights_file
        from training.export import export
        from training.spotter import STEPS, train

        trained = train(arguments.steps or STEPS, arguments.seed, arguments.start)
        export({name: value.numpy() for name, value in trained.state_dict().items()}, weights_file())
    if arguments.only in (None, "judge"):
        from training.judge import fit

        fit(arguments.seed)
    if arguments.only in (None, "tagger"):
        from companion.understanding.tagger import tagger_file
        from training.tagger import learning

        learning.train(arguments.steps or learning.STEPS, arguments.seed, tagger_file())


if __name__ == "__main__":
    main()
