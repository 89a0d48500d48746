# The wording around a fix that tells whether it was tried, and how it went. `fails` is looked for before `works`.
format: 1
not_tried:
  - "{try setting|consider passing|consider setting|enable it with|please set}"
  - "for details)"
  - "^try"
  - "{you could|you can|could you|can you|please} try"
  - 'Missing "'
  - "{should|shall|can|could|do|would} I ~ {set|try|use|install|add|need}"
  - "{I will|I'll|going to|plan to|yet to} try"
  - "{have not|haven't|has not|not yet|did not|didn't|never} {tried|try|tested|set}"
# Programs suggest variables in their own messages. These count only in lines of a log.
suggested:
  - ". set"
  - "{by setting|should set|can set|must set|need to set|to set|run with}"
  - "{set|setting} {the |}{env|environment} {var|variable}"
taken_up:
  - "{tried|did|done|ran|applied|tested} {that|this|it|those|these|both}"
  - "{that|this} {did not|didn't|does not|doesn't|made no|makes no|helped|worked|fixed|got it|did the trick}"
nicknames:
  HSA_OVERRIDE_GFX_VERSION: ["{HSA|gfx} override", "the override"]
fails:
  - "{not|doesn't|didn't|don't|never|neither} ~ {help|helps|helped|work|works|worked|fix|fixes|fixed|solve|solved|change|changed}"
  - "{no|without|without any} {change|effect|difference|luck|success|avail|improvement}"
  - "still {fails|failing|crashes|hangs|happens|occurs|freezes|slow|broken|get|gets|getting|see|the same}"
  - "{same|identical} {error|result|problem|issue|crash|output}"
  - "{change|changed|changes|did|does} nothing"
  - "{error|problem|issue} persists"
works:
  - "{fixes|fixed|solves|solved|resolves|resolved|cures|cured|restores|restored|helps|helped}"
  - "{works|worked|succeeds|working now|goes away|went away|is gone|did the trick|took care of|got it running|got it working}"
