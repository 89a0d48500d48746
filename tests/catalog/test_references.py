import pytest

from tests.catalog.files import PATH, refusal, signature
from triagebot.catalog.build import build_catalog
from triagebot.catalog.load import load_catalog
from triagebot.errors import InputError
from triagebot.grammar.rules import load_grammars
from triagebot.resources import resource

FIX = "{id: same, text: Do it., source: 'https://example.org/'}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (signature(decisive="event: hip.eror"), "8: unknown event 'hip.eror'; did you mean 'hip.error'?"),
        (signature(decisive="event: hop.*"), "8: unknown event 'hop.*'"),
        (signature(decisive="{event: hip.error, fields: {staus: x}}"), "8: unknown field 'staus'; did you mean"),
        (signature(decisive="{log: broke, any: [{has: comfy}]}"), "8: unknown trait 'comfy'; did you mean"),
        (signature(decisive="{log: broke, lacks: comfy*}"), "8: unknown trait 'comfy*'"),
        (signature("probes:\n  - arch-list\n  - arch-lists"), "11: unknown probe 'arch-lists'"),
        (signature("probes: arch-*"), "9: unknown probe 'arch-*'"),
        (signature("parent: hip.*"), "9: unknown cause 'hip.*'"),
        (signature("explains: [nothing.*]"), "9: unknown cause 'nothing.*'"),
        (signature("parent: team.fault"), "9: 'team.fault' is its own ancestor"),
        (signature("aliases: hip.gpu-hang"), "9: 'hip.gpu-hang' already names another cause"),
        (signature(f"fixes:\n  - {FIX}\n  - {FIX}"), "11: there are two fixes with the id 'same'"),
        (signature(decisive="has: comfyui"), "8: a diagnosis quotes its evidence"),
        (signature(decisive="any: [{log: broke}, {os: linux}]"), "8: a diagnosis quotes its evidence"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_name_that_refers_to_nothing_is_refused(text, message):
    assert refusal(text).startswith(f"{PATH}:{message}")


def test_events_and_consequences_may_be_whole_families():
    loaded = load_catalog({PATH: signature("explains: hip.*", "event: dmesg.*")}).signatures["team.fault"]
    assert (loaded.explains, loaded.evidence.decisive[0].event) == (("hip.*",), ("dmesg.*",))


def test_an_earlier_id_means_the_renamed_cause_everywhere():
    catalog = load_catalog(
        {
            "team/new.yaml": signature("aliases: team.old"),
            "team/child.yaml": signature("parent: team.old"),
            "team/root.yaml": signature("explains: team.old"),
        }
    )
    assert (catalog.resolve("team.old"), catalog.resolve("team.older")) == ("team.new", None)
    assert catalog.lineage("team.child") == ("team.child", "team.new")
    assert catalog.signatures["team.root"].explains == ("team.new",)
    assert catalog.without(["team.old"]).lineage("team.child") == ("team.child",)


def test_two_causes_cannot_share_an_earlier_id():
    files = {f"team/{name}.yaml": signature("aliases: team.old") for name in "ab"}
    assert refusal(files).startswith("team/a.yaml:9: 'team.old' already names another cause (and 1 more")


def test_a_loop_of_parents_is_refused_even_through_a_shipped_cause():
    child, parent = load_catalog().lineage("miopen.batchnorm-inline-asm")[:2]
    assert "is its own ancestor" in refusal({f"{parent.replace('.', '/')}.yaml": signature(f"parent: {child}")})


def faults_in_tables(name, change):
    root = resource("signatures")
    texts = {f"signatures/{f.parent.name}/{f.name}": f.read_text(encoding="utf-8") for f in root.glob("*/*")}
    path = f"signatures/tables/{name}"
    texts[path] = change(texts.get(path, ""))
    with pytest.raises(InputError) as caught:
        build_catalog(texts, load_grammars().fields, "")
    return [line.split(": ", 1)[1] for line in caught.value.args]


def test_what_a_probe_reveals_must_be_a_cause():
    faults = faults_in_tables("probes.yaml", lambda text: text.replace("reveals: memory.", "reveals: memry.", 1))
    assert len(faults) == 1
    assert faults[0].startswith("unknown cause 'memry.")


def test_a_table_of_traits_can_neither_redefine_one_nor_name_a_missing_one():
    table = "format: 1\ncontext: [absent]\ntraits: {comfyui: [{log: other}]}"
    faults = faults_in_tables("more-traits.yaml", lambda _: table)
    assert faults == ["unknown trait 'absent'", "another file defines the trait 'comfyui' too"]
