# ../../replies/animals.yaml explains these.

maid_referee_pack: "Finn {pairs:pairs} med like dyr, og den svarte katten."
maid_pair: "{player} trekker fra {target:object}, og får to {rank:plural}."
maid_dealt_pairs: "{player} legger ned {ranks:the_plural}."
maid_answer_drew_pair: "{player} trakk fra {target:object}, og fikk to {rank:plural}."
