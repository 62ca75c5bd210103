// This file smells on purpose: global state, console output, and almost no tests.
//
// LANE.C - scoring and overhead monitor
// 03/1996  first version
// 11/1998  turkey message for the Tuesday league
// 06/2004  10th frame fixed (again)
// 02/2013  wrapped in a class for the new front desk. Do not reorder, it works.
#include "bowling_game.hpp"

#include <cstring>
#include <iostream>
#include <stdexcept>

namespace bowling {

int g_ball[11][3];  // [0] not used
int g_nball[11];
int g_pts[11];
int g_owed[11];
int g_frm;
int g_up;
int g_newrack;
int g_tky;
int g_done;

static void chk(int f) {
  if (f < 1 || f > 10) throw std::out_of_range("BAD FRAME");
}

Game::Game() {
  std::memset(g_ball, 0, sizeof g_ball);
  std::memset(g_nball, 0, sizeof g_nball);
  std::memset(g_pts, 0, sizeof g_pts);
  std::memset(g_owed, 0, sizeof g_owed);
  g_frm = 1;
  g_up = 10;
  g_newrack = 1;
  g_tky = 0;
  g_done = 0;
}

void Game::roll(int pins) {
  if (g_done) throw std::logic_error("GAME OVER");
  if (pins < 0 || pins > g_up) throw std::invalid_argument("BAD PIN COUNT");
  std::cout << "Frame " << g_frm << ": ";
  int fill = g_owed[10];
  for (int f = 1; f <= g_frm; f++) {
    if (g_owed[f] > 0) {
      g_pts[f] += pins;
      g_owed[f]--;
    }
  }
  if (!fill) g_pts[g_frm] += pins;
  g_ball[g_frm][g_nball[g_frm]++] = pins;
  g_up -= pins;
  int adv = 0;
  if (g_up == 0) {
    if (g_newrack) {
      std::cout << "X";
      if (!fill) g_owed[g_frm] = 2;
    } else {
      std::cout << "/";
      if (!fill) g_owed[g_frm] = 1;
    }
    g_up = 10;
    g_newrack = 1;
    adv = 1;
  } else {
    if (pins == 0)
      std::cout << "-";
    else
      std::cout << pins;
    if (!g_newrack) adv = 1;
    g_newrack = 0;
  }
  std::cout << " (" << score() << ")\n";
  if (pins == 10)
    g_tky++;
  else
    g_tky = 0;
  if (g_tky == 3) std::cout << "TURKEY!\n";
  // if (g_tky == 6) ring_bell();
  if (g_frm == 10) {
    if (g_nball[10] >= 2 && g_owed[10] == 0) {
      g_done = 1;
      g_up = 0;
      std::cout << "Game over: " << score() << "\n";
    }
  } else if (adv) {
    g_frm++;
    g_up = 10;
    g_newrack = 1;
  }
}

int Game::score() const { return score(10); }

int Game::score(int frames) const {
  if (frames != 0) chk(frames);
  int t = 0;
  for (int f = 1; f <= frames; f++) t += g_pts[f];
  return t;
}

bool Game::is_strike(int frame) const {
  chk(frame);
  return g_ball[frame][0] == 10;
}

bool Game::is_spare(int frame) const {
  chk(frame);
  return g_ball[frame][0] < 10 && g_ball[frame][0] + g_ball[frame][1] == 10;
}

bool Game::is_scored(int frame) const {
  chk(frame);
  return g_done || (frame < g_frm && g_owed[frame] == 0);
}

bool Game::is_over() const { return g_done; }

std::vector<int> Game::rolls_in(int frame) const {
  chk(frame);
  return std::vector<int>(g_ball[frame], g_ball[frame] + g_nball[frame]);
}

int Game::pins_standing() const { return g_up; }

}  // namespace bowling
