"""The chips' names. The ids are those of LiteRT's and ExecuTorch's Qualcomm backends, and of qai-hub-models."""

import pytest

import zoo
from tests.support import export, needs_compiler
from zoo.common.recipe.chips import CHIPS, find_chip


@pytest.mark.parametrize(
    ("names", "soc_model", "arch"),
    [
        ("SM8750-3-AB,sm8750-ac,8750-2-AB,SM8750P,SD 8 Elite", 69, "v79"),
        ("SM8850-1-AD", 87, "v81"),
        ("SD 8 Gen 2,sd8gen2,SM8550P-AB,Snapdragon(TM) 8 Gen 2 Mobile Platform,QCM8550", 43, "v73"),
        ("SD888,SM8350-AC", 30, "v68"),
        ("QCM6490,QCS6490", 93, "v68"),
        ("QCS9100,QCS9075", 77, "v73"),
        ("QCS8300,QCS8275", 82, "v75"),
        ("SA8797P,SA8797,8797P,SA8397,SA8397P", 72, "v81"),
        ("SA8620P,SA8610", 67, "v75"),
        ("SXR2230P,XR2+ Gen 2,Snapdragon XR2 Gen 2,Quest 3,Meta Quest 3S,Samsung Galaxy XR", 53, "v69"),
        ("QCS8450", 36, "v69"),
        ("SXR2330P", 75, "v79"),
        ("SAR2230P", 95, "v81"),
        ("X Plus 10-Core,X1E80100,X1E-80-100,X1P-42-100,X1-26-100,X1E-00-1DE", 60, "v73"),
        ("Snapdragon(R) X Elite - X1E78100 - Qualcomm(R) Oryon(TM) CPU", 60, "v73"),
        ("X2 Elite Extreme,X2E-96-100,Snapdragon(R) X2 Elite - X2E88100 - Qualcomm(R) Hexagon(TM) NPU", 88, "v81"),
    ],
)
def test_a_chip_is_found_by_the_name_that_its_owner_sees(names, soc_model, arch):
    assert {(chip.soc_model, chip.arch) for chip in map(find_chip, names.split(","))} == {(soc_model, arch)}


def test_every_listed_name_finds_its_own_chip():
    assert [
        (name, chip) for chip in CHIPS for name in (chip.name, chip.title, *chip.aliases) if find_chip(name) != chip
    ] == []


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Snapdragon X2 Plus", "no soc_model has been published"),
        ("Snapdragon(R) X2 Plus - X2P42100 - Qualcomm Oryon(TM) CPU", "--soc sc8480xp"),
        ("Snapdragon 8 Elite Gen 6 QRD", "v85"),
        ("SM8250-AB", "older than v68"),
        ("SDM845", "older than v68"),
    ],
)
def test_a_chip_that_is_not_served_is_refused_with_the_reason(name, reason):
    with pytest.raises(zoo.Refused, match=f"is a Qualcomm chip that zoo cannot export for.*{reason}"):
        zoo.plan("smollm2_135m", soc=name)


def test_a_part_for_glasses_is_not_taken_for_a_cars():
    assert (find_chip("SAR2230P").automotive, find_chip("SA8397P").automotive) == (False, True)


@needs_compiler
def test_the_compiler_takes_the_headsets_and_the_newest_car(checkpoint, tmp_path):
    socs = "SXR2230P,SXR2330P,SAR2230P,SA8797P"
    manifest = export(checkpoint, tmp_path, soc=socs, batch_sizes="1", skip_compile=False).manifest
    assert [(target.soc_model, len(target.binaries)) for target in manifest.targets] == [
        (53, 1),
        (75, 1),
        (95, 1),
        (72, 1),
    ]
