package banjo.tsume.notation;

import banjo.api.fairy.Side;
import banjo.api.text.Messages;
import banjo.api.text.Text;
import banjo.tsume.game.Rulebook;
import banjo.tsume.model.Goal;
import banjo.tsume.model.Problem;
import banjo.tsume.model.Stipulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/// Puts what a problem asks into words.
public final class Stipulations {
  private static final Messages MESSAGES = new Messages(Stipulations.class);

  private Stipulations() {}

  /// Rules, goal, length and remarks: "Annan helpmate in 4 (defender first)", 「安南協力詰 4手（受先）」.
  public static Text text(Problem problem, Rulebook rulebook) {
    Stipulation asked = problem.stipulation();
    var names = new ArrayList<Text>();
    for (String rule : asked.rules()) {
      names.add(rulebook.entry(rule).map(entry -> entry.about().name()).orElse(Text.of(rule)));
    }
    if (asked.retract() > 0) {
      names.add(MESSAGES.get("retro"));
    }
    names.add(MESSAGES.get(goal(asked, names.isEmpty())));
    List<Text> remarks = remarks(problem);
    return locale -> {
      boolean japanese = locale.getLanguage().equals("ja");
      String words = joined(names, japanese ? "" : " ", locale) + length(asked, locale);
      if (!remarks.isEmpty()) {
        words += MESSAGES.get("remarks", joined(remarks, japanese ? "・" : ", ", locale)).in(locale);
      }
      return japanese ? words : Character.toUpperCase(words.charAt(0)) + words.substring(1);
    };
  }

  private static String goal(Stipulation asked, boolean alone) {
    if (asked.goal() != Goal.MATE) {
      return "goal." + asked.goal().id();
    }
    if (asked.countsFutile()) {
      return "goal.best";
    }
    return alone ? "goal.tsume" : "goal.mate";
  }

  private static String length(Stipulation asked, Locale locale) {
    if (asked.plies().isEmpty() && asked.retract() == 0) {
      return "";
    }
    String plies = asked.plies().isPresent() ? "" + asked.plies().getAsInt() : "?";
    String length = asked.retract() == 0 ? plies : "-" + asked.retract() + "+" + plies;
    return " " + MESSAGES.get("length", length).in(locale);
  }

  private static List<Text> remarks(Problem problem) {
    Stipulation asked = problem.stipulation();
    var remarks = new ArrayList<Text>();
    if (problem.diagram().turn() == Side.DEFENDER) {
      remarks.add(MESSAGES.get("remark.defenderFirst"));
    } else if (asked.defaultTurn() == Side.DEFENDER) {
      remarks.add(MESSAGES.get("remark.attackerFirst"));
    }
    if (!asked.mustCheck()) {
      remarks.add(MESSAGES.get("remark.checksOptional"));
    }
    if (asked.solutions() != 1) {
      remarks.add(MESSAGES.get("remark.solutions", asked.solutions()));
    }
    return remarks;
  }

  private static String joined(List<Text> texts, String gap, Locale locale) {
    return texts.stream().map(text -> text.in(locale)).collect(Collectors.joining(gap));
  }
}
