from triagebot.cli import main

raise SystemExit(main())
