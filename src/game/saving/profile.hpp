// All that is saved: the settings, and each slot's save of each story. One save is open at a time.
#pragma once

#include "game/campaign/notebook.hpp"
#include "game/saving/snapshot.hpp"
#include "saves/settings.hpp"

namespace rephrased {

class Profile {
public:
  // Saves of release 1.0.0 are shared out among the content's stories. The lexicon must outlive this.
  Profile(const Content& content, SaveSlots saves, Settings chosen);

  Settings settings;
  // Of the open save. The saves have it only as it was at the last `commit`.
  Notebook notebook;

  const SaveSlots& saves() const { return saves_; }
  const Save& save(const SaveKey& key) const;
  const SaveKey& open_key() const { return open_; }

  void open(const SaveKey& key, const Lexicon& lexicon);
  void commit();
  // The mods' stories in a slot go with the game's own.
  void erase(const SaveKey& key);

  struct Kept {
    std::string file;  // That the level's puzzle has, or is to have.
    bool is_resumed = false;
    bool is_lost = false;  // There is one that cannot be resumed, and it stays where it is.
  };
  // Unless `is_continuing`, one that is won or untouched is not resumed.
  Kept restore(Puzzle& puzzle, const LevelFile& level, bool is_continuing) const;
  void keep(const std::string& file, StoredPuzzle puzzle);
  void drop(const std::string& file);

private:
  Save& change(const SaveKey& key);
  void copy_old_save(int slot, const Content& story);
  void copy_pack(int slot, const Content& story);

  SaveSlots saves_;
  SaveKey open_;
};

}  // namespace rephrased
