"""The benchmark keeps working; its figures are not judged here."""

from benchmarks import storage


def test_fill_makes_that_many_results(home, launch):
    storage.fill(home / "data", 250)
    assert launch().summary(None).played == 250


def test_measure_gives_a_ratio_and_its_target(monkeypatch):
    monkeypatch.setattr(storage, "LATE", 60)
    monkeypatch.setattr(storage, "SAMPLES", 3)
    ((what, ratio, target),) = storage.measure()
    assert "step" in what and ratio > 0 and target == 2
