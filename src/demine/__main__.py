"""The command's entry point. It imports nothing itself, so that an early Ctrl-C is caught too."""


def run() -> None:
    try:
        import signal

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, _interrupt)
        from demine.cli import main

        main()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def _interrupt(*_: object) -> None:
    """An import can swallow an exception, and one raised while the core loads aborts Python."""
    import os
    import sys

    frame = sys._getframe()
    while frame.f_back is not None:
        frame = frame.f_back
        if frame.f_code.co_filename == "<frozen importlib._bootstrap>":
            os._exit(130)
    raise KeyboardInterrupt


if __name__ == "__main__":
    run()
