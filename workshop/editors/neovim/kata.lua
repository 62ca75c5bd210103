-- Connects Neovim 0.12 or later to `kata watch --lsp`. Copy this file into ~/.config/nvim/plugin/.

local function show_verdict(_, status)
  local verdict = status.verdict == vim.NIL and "" or status.verdict:upper()
  if verdict == "GREEN" and status.only ~= "" then verdict = "PASSED ALONE" end
  local text = status.running and "Testing" or vim.trim(verdict .. " " .. status.summary)
  if text ~= vim.g.kata_status then vim.api.nvim_echo({ { text } }, false, {}) end
  vim.g.kata_status = text
end

local function words_for(answer)
  if answer.hint then return ("Hint %d of %d: %s"):format(answer.number, answer.of, answer.hint) end
  if answer.workspace then return "Joined. Open a file in " .. answer.workspace .. "." end
  if answer.to then return "You are at " .. answer.to .. "." end
  if answer.approved then return ("Approved %d files."):format(#answer.approved) end
  if answer.done then return ("%d of %d steps done. %s"):format(answer.done, answer.of, answer.because or answer.needs or "") end
  return answer.error or answer.message
end

local function show_answer(failure, answer)
  vim.cmd.checktime() -- Loads the files that take or undo replaced.
  vim.notify(failure and failure.message or words_for(answer))
end

vim.lsp.config("kata", {
  filetypes = { "c", "cpp" },
  -- Kata builds and runs the code in the folder, so Neovim first asks whether you trust it.
  root_dir = function(buffer, start_in)
    local root = vim.fs.root(buffer, "kata.toml")
    if root and vim.secure.read(root) then start_in(root) end
  end,
  cmd = function(dispatchers, config)
    local link = config.root_dir .. "/kata"
    local kata = vim.fn.executable(link) == 1 and link or "kata"
    return vim.lsp.rpc.start({ kata, "watch", "--lsp" }, dispatchers, { cwd = config.root_dir })
  end,
  handlers = { ["kata/status"] = show_verdict },
})
vim.lsp.enable("kata")

vim.api.nvim_create_user_command("Kata", function(typed)
  local client = vim.lsp.get_clients({ name = "kata", bufnr = 0 })[1]
  if not client then return vim.notify("Kata is not running. Open a C++ file in a folder that has kata.toml.") end
  if typed.args ~= "hint" and typed.args ~= "step" then vim.cmd.wall() end
  client:request("workspace/executeCommand", { command = "kata." .. typed.args }, show_answer)
end, { nargs = 1, complete = function() return { "hint", "step", "pass", "take", "undo", "approve", "join" } end })
