"""Prepares the speech, trains the spotter and fits the judge. Stopped at any time, it goes on from there."""

import argparse

from companion.listen.spotter_model import weights_file


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train", description=__doc__)
    parser.add_argument("only", nargs="?", choices=["spotter", "judge"], help="do just this part")
    parser.add_argument("--steps", type=int, help="how long to train the spotter")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.only != "judge":
        from training.export import export
        from training.spotter import STEPS, train

        trained = train(arguments.steps or STEPS, arguments.seed)
        export({name: value.numpy() for name, value in trained.state_dict().items()}, weights_file())
    if arguments.only != "spotter":
        from training.judge import fit

        fit(arguments.seed)


if __name__ == "__main__":
    main()
