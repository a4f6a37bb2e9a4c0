"""The delay of the classical rules in SUMO and in the fast simulator: medians over five seeds."""

from scenarios import parser, scenario_arguments

from infragym.envs.traffic import jobs

RULES = ("longest-queue", "max-pressure", "approaching")


def main() -> None:
    options = parser(__doc__).parse_args()
    print(f"| Scenario | {' | '.join(RULES)} |\n|---|--:|--:|--:|")
    for name in options.names:
        arguments = scenario_arguments(options.data / name) | {"yellow_time": 2}
        cells = []
        for rule in RULES:
            real, fast = (
                jobs.evaluate(arguments, rule, episodes=5, seed=1, backend=backend).facts["delay"]
                for backend in ("sumo", "fast")
            )
            cells.append(f"{real:.1f} ({fast / real - 1:+.0%})")
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
