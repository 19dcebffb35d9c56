- id: discarded-drafts-get-a-new-home
  origin: model-translated
  content: |-
    Release notes. Until now, when you pressed "Discard", drafts went to the "Archive" folder. With the redesign they will go straight to the "Trash", from where they can be rescued with the "Restore" button. We announced the change for May 3, but the account migration is running late. It will be switched on in "Settings" on May 17.
  question: Which folder will discarded drafts go to, and from what date?
  terms:
    trash: [trash, bin, recycle bin, wastebasket, waste basket, garbage, rubbish, trashcan]
    archive: [archive]
  reply: Discarded drafts will go to the trash starting on May 17.
  source_hash: 7989232ce0b5
  text_hash: 8f69510cbe16

- id: server-crash-pays-out-a-shield
  origin: model-translated
  content: |-
    [Hotfix notes] Here's the compensation plan for the server crash! Everyone was due to get a Legendary sword, but its stats were overpowered, so for a while the designers swapped it for an axe. After reading the comments we caved overnight, and the final pick is a shield, which comes with the "Super Armour" perk and does not count towards your guaranteed rare draw. The compensation was due to arrive on Thursday. As the build is still in review, it is postponed to Saturday; tap "Claim All" in "Mail".
  question: What piece of equipment will players finally get as compensation, and on which day will it arrive?
  terms:
    shield: [shield, buckler]
    sword: [sword]
    axe: [axe, ax, hatchet]
  reply: Players will get a shield as compensation on Saturday.
  source_hash: 74b2bba2f5eb
  text_hash: b7a19ffd6d2c
