package banjo.app.shell;

import banjo.api.text.Text;
import banjo.app.plugins.page.PluginsPage;

/// What the Plugins page needs of the window.
record PluginsOwner(Shell shell) implements PluginsPage.Owner {
  @Override
  public boolean release(String plugin) {
    return shell.release(plugin);
  }

  @Override
  public void notice(Text text) {
    shell.notices().pass(text);
  }

  @Override
  public void error(Text text) {
    shell.dialogs().error(text.in(shell.dialogs().preferences().locale()));
  }

  @Override
  public void help(String page) {
    shell.help(page);
  }
}
