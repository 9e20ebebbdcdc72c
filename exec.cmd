@rem The npm scripts say `exec`, so that no shell keeps SIGTERM from the server. This is that word for Windows.
@%*
