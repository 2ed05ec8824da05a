package banjo.tsume.view.play;

import banjo.tsume.game.Game;
import banjo.tsume.model.Move;

/// A move, with the positions before and after it.
public record Played(Game before, Move move, Game after) {}
