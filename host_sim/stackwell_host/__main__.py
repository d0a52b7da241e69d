"""The program's entry. It imports nothing before it is ready for a Ctrl-C."""


def main() -> int:
    try:
        from stackwell_host import cli

        return cli.main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    raise SystemExit(main())
