// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

/// Never deployed. Run through eth_call, it answers with two words for each holder: tokens, then BNB.
contract Balances {
    constructor(IERC20 token, address[] memory holders) {
        uint256[] memory words = new uint256[](holders.length * 2);
        for (uint256 i = 0; i < holders.length; i++) {
            words[2 * i] = token.balanceOf(holders[i]);
            words[2 * i + 1] = holders[i].balance;
        }
        assembly {
            return(add(words, 32), mul(mload(words), 32))
        }
    }
}
