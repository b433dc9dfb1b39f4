# Runs the copy at argv[1] as if it were the script at argv[2].
def launch():
    import os, sys, threading

    # An exit ends only its own thread, which would leave a rejection unheard.
    def on_thread_s_end(end, usual=threading.excepthook):
        if not isinstance(end.exc_value, SystemExit):
            return usual(end)
        code = end.exc_value.code
        if code is not None and not isinstance(code, int):
            print(code, file=sys.stderr)
            code = 1
        if code:
            try:
                sys.stdout.flush()
                sys.stderr.flush()
            finally:
                os._exit(code)

    threading.excepthook = on_thread_s_end
    # The judge knows a crash by its traceback.
    os.environ["NO_COLOR"] = "1"
    _, copy, *sys.argv = sys.argv
    sys.path[0] = os.path.dirname(sys.argv[0])
    globals()["__file__"] = sys.argv[0]
    with open(copy, "rb") as source:
        return compile(source.read(), sys.argv[0], "exec")


exec(launch())
