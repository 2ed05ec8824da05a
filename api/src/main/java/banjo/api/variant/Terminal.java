package banjo.api.variant;

import banjo.api.text.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SequencedMap;

/// The host of a subcommand.
public interface Terminal extends Host {
  /// Prints a result: its text, or with `--json` its fields on one line.
  void print(Report report);

  /// Does a task for each file in order, and prints each result with its "file" field. A file that
  /// fails is reported, and does not stop the rest.
  ///
  /// @return the exit status: 1 if a file failed, or else 0
  int eachFile(List<Path> files, FileTask task);

  /// A result, for programs and for people.
  ///
  /// @param fields strings, numbers, booleans, nulls, and lists and maps of them
  record Report(SequencedMap<String, ?> fields, String text) {}

  /// The work on one file.
  @FunctionalInterface
  interface FileTask {
    /// Works out the file's result.
    Report run(Path file) throws Refusal, IOException;
  }
}
