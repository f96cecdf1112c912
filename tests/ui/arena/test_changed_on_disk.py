from tests.arena.warriors import stone


def test_a_benchmark_scores_the_text_that_another_program_has_just_saved(player):
    page = player.visit("benchmark")
    player.document.path.write_text(stone(76, name="Rewritten"))
    player.run(page)
    assert page.headline.text().startswith("Rewritten scores")
