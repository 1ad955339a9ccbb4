"""Sets everything up and serves the site. Arguments go to `rulebook serve`."""

import sys

from environment import become, set_up

if __name__ == "__main__":
    try:
        set_up()
    except KeyboardInterrupt:
        sys.exit(130)
    become("-m", "rulebook", "serve", *sys.argv[1:])
