package framewalk.ui.canvas;

import framewalk.ui.theme.ThemeColors;

/**
 * What a view needs to show one document's art: how it looks, how it moves and how it is panned.
 */
public record Display(ThemeColors colors, ViewSettings view, Ticker ticker, SpaceBar spaceBar) {}
