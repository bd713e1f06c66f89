// What a well-made client would never send. tests/mcp has the protocol's own client.
#include <nlohmann/json.hpp>

#include "support/scratch.hpp"
#include "support/test_game.hpp"

namespace rephrased {
namespace {

TEST(Mcp, EachBadLineGetsItsErrorAndTheServerGoesOn) {
  const std::string ping = R"({"jsonrpc": "2.0", "id": "é", "method": "ping"})";
  for (const auto& [line, code] :
       {std::pair(std::string("{"), -32700),
        {"[]", -32600},
        {R"({"id": 1})", -32600},
        {R"({"jsonrpc": "2.0", "id": 1, "method": "dance"})", -32601},
        {R"({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": 3})", -32602},
        {std::string(100'000, '[') + std::string(100'000, ']'), -32600},
        {std::string(17 << 20, '1'), -32600}}) {
    const std::string out = run_with({"mcp"}, fmt::format("{}\r\n\r\n{}", line, ping)).out;
    const std::vector<std::string_view> answers = split(trim(out), '\n');
    ASSERT_EQ(answers.size(), 2) << out;
    EXPECT_THAT(std::string(answers[0]), HasSubstr(fmt::format(R"("code":{})", code)));
    EXPECT_EQ(nlohmann::json::parse(answers[1])["id"], "é");
  }
}

}  // namespace
}  // namespace rephrased
