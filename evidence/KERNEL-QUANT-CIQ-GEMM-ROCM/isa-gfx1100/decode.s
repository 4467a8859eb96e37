	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"
	.amdhsa_code_object_version 6
	.section	.text._ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b64 s[4:5], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s3, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v1, s15, 2, v1
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e32 vcc_lo, s5, v1
	s_cmp_gt_i32 s4, 0
	s_cselect_b32 s2, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s2, vcc_lo, s2
	s_and_saveexec_b32 s6, s2
	s_cbranch_execz .LBB0_9
; %bb.1:
	s_load_b32 s8, s[0:1], 0x20
	v_and_b32_e32 v18, 31, v0
	s_clause 0x1
	s_load_b128 s[12:15], s[0:1], 0x0
	s_load_b64 s[6:7], s[0:1], 0x10
	v_mbcnt_lo_u32_b32 v2, -1, 0
	s_ashr_i32 s9, s5, 31
	s_mul_i32 s10, s4, 0x2600
	v_mul_hi_u32_u24_e32 v8, 0x90, v18
	v_mul_u32_u24_e32 v7, 0x90, v18
	v_lshlrev_b32_e32 v0, 2, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_mul_lo_u32 v26, s4, v18
	v_cmp_eq_u32_e64 s0, 0, v18
	s_delay_alu instid0(VALU_DEP_4)
	v_xor_b32_e32 v19, 64, v0
	v_xor_b32_e32 v20, 32, v0
	v_xor_b32_e32 v21, 16, v0
	v_xor_b32_e32 v22, 8, v0
	v_xor_b32_e32 v23, 4, v0
	s_waitcnt lgkmcnt(0)
	v_mad_i64_i32 v[5:6], null, v1, s8, 0
	v_lshlrev_b64 v[0:1], 2, v[1:2]
	v_cmp_gt_i32_e32 vcc_lo, s8, v18
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add_co_u32 v24, s1, s12, v0
	v_mad_u64_u32 v[3:4], null, 0x90, v5, v[7:8]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_co_ci_u32_e64 v25, null, s13, v1, s1
	v_mad_u64_u32 v[7:8], null, 0x90, v6, v[4:5]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v0, s1, s14, v3
	v_add_co_ci_u32_e64 v1, null, s15, v7, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v12, s1, 0x8c, v0
	v_add_co_ci_u32_e64 v13, null, 0, v1, s1
	s_lshl_b32 s1, s4, 5
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mul_hi_u32 s11, s1, 0x130
	s_branch .LBB0_3
.LBB0_2:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s2
	v_add_nc_u32_e32 v26, 1, v26
	s_add_i32 s3, s3, 1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_lg_u32 s3, s4
	s_cbranch_scc0 .LBB0_9
.LBB0_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB0_5 Depth 2
	v_mov_b32_e32 v27, 0
	s_and_saveexec_b32 s12, vcc_lo
	s_cbranch_execz .LBB0_7
; %bb.4:                                ;   in Loop: Header=BB0_3 Depth=1
	v_mad_u64_u32 v[14:15], null, 0x130, v26, s[6:7]
	v_dual_mov_b32 v17, v13 :: v_dual_mov_b32 v28, v18
	v_dual_mov_b32 v27, 0 :: v_dual_mov_b32 v16, v12
	s_mov_b32 s13, 0
.LBB0_5:                                ;   Parent Loop BB0_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_clause 0x3
	global_load_b128 v[8:11], v[16:17], off offset:-124
	global_load_b128 v[4:7], v[16:17], off offset:-108
	global_load_b128 v[29:32], v[16:17], off offset:-92
	global_load_b128 v[33:36], v[16:17], off offset:-60
	global_load_b128 v[37:40], v[14:15], off offset:256
	s_clause 0x1
	global_load_b128 v[41:44], v[16:17], off offset:-28
	global_load_b128 v[45:48], v[16:17], off offset:-76
	global_load_b128 v[49:52], v[14:15], off
	global_load_b128 v[53:56], v[16:17], off offset:-44
	s_clause 0x2
	global_load_b128 v[57:60], v[14:15], off offset:64
	global_load_b128 v[61:64], v[14:15], off offset:272
	global_load_b128 v[65:68], v[14:15], off offset:128
	global_load_b128 v[69:72], v[16:17], off offset:-12
	s_clause 0x1
	global_load_b128 v[73:76], v[14:15], off offset:192
	global_load_b128 v[77:80], v[14:15], off offset:32
	s_waitcnt lgkmcnt(0)
	global_load_b128 v[0:3], v[16:17], off offset:-140
	s_clause 0x5
	global_load_b128 v[81:84], v[14:15], off offset:96
	global_load_b128 v[85:88], v[14:15], off offset:160
	global_load_b128 v[89:92], v[14:15], off offset:16
	global_load_b128 v[93:96], v[14:15], off offset:80
	global_load_b128 v[97:100], v[14:15], off offset:144
	global_load_b128 v[101:104], v[14:15], off offset:208
	v_add_nc_u32_e32 v28, 32, v28
	v_add_co_u32 v16, s1, 0x1200, v16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add_co_ci_u32_e64 v17, null, 0, v17, s1
	v_cmp_le_i32_e64 s1, s8, v28
	s_or_b32 s13, s1, s13
	s_waitcnt vmcnt(21)
	v_and_b32_e32 v105, 0xf0f0f0f, v8
	s_waitcnt vmcnt(20)
	v_and_b32_e32 v109, 0xf0f0f0f, v4
	v_lshrrev_b32_e32 v117, 4, v4
	s_waitcnt vmcnt(19)
	v_and_b32_e32 v4, 0xf0f0f0f, v29
	v_and_b32_e32 v110, 0xf0f0f0f, v5
	v_lshrrev_b32_e32 v118, 4, v5
	v_and_b32_e32 v5, 0xf0f0f0f, v30
	v_and_b32_e32 v111, 0xf0f0f0f, v6
	v_lshrrev_b32_e32 v119, 4, v6
	s_waitcnt vmcnt(12)
	v_dot4_i32_iu8 v4, v4, v57, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v6, 0xf0f0f0f, v31
	v_and_b32_e32 v112, 0xf0f0f0f, v7
	v_lshrrev_b32_e32 v113, 4, v8
	v_lshrrev_b32_e32 v120, 4, v7
	v_dot4_i32_iu8 v4, v5, v58, v4 neg_lo:[1,1,0]
	v_and_b32_e32 v7, 0xf0f0f0f, v32
	v_and_b32_e32 v8, 0xf0f0f0f, v33
	v_and_b32_e32 v106, 0xf0f0f0f, v9
	v_lshrrev_b32_e32 v114, 4, v9
	v_dot4_i32_iu8 v4, v6, v59, v4 neg_lo:[1,1,0]
	v_and_b32_e32 v9, 0xf0f0f0f, v34
	v_and_b32_e32 v107, 0xf0f0f0f, v10
	v_lshrrev_b32_e32 v115, 4, v10
	v_and_b32_e32 v10, 0xf0f0f0f, v35
	v_dot4_i32_iu8 v59, v7, v60, v4 neg_lo:[1,1,0]
	s_waitcnt vmcnt(10)
	v_dot4_i32_iu8 v4, v8, v65, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v108, 0xf0f0f0f, v11
	v_lshrrev_b32_e32 v116, 4, v11
	v_and_b32_e32 v11, 0xf0f0f0f, v36
	v_and_b32_e32 v123, 0xf0f0f0f, v41
	v_dot4_i32_iu8 v4, v9, v66, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v49, v105, v49, 0 neg_lo:[1,1,0]
	v_bfe_i32 v121, v37, 0, 16
	v_ashrrev_i32_e32 v37, 16, v37
	v_bfe_i32 v122, v38, 0, 16
	v_dot4_i32_iu8 v4, v10, v67, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v49, v106, v50, v49 neg_lo:[1,1,0]
	v_and_b32_e32 v50, 0xf0f0f0f, v42
	v_lshrrev_b32_e32 v106, 4, v29
	v_and_b32_e32 v29, 0xf0f0f0f, v43
	v_dot4_i32_iu8 v67, v11, v68, v4 neg_lo:[1,1,0]
	s_waitcnt vmcnt(8)
	v_dot4_i32_iu8 v4, v123, v73, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v49, v107, v51, v49 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v107, 4, v30
	v_and_b32_e32 v30, 0xf0f0f0f, v44
	v_ashrrev_i32_e32 v38, 16, v38
	v_dot4_i32_iu8 v8, v50, v74, v4 neg_lo:[1,1,0]
	global_load_b128 v[4:7], v[14:15], off offset:224
	v_bfe_i32 v126, v39, 0, 16
	v_ashrrev_i32_e32 v127, 16, v39
	s_waitcnt vmcnt(7)
	v_and_b32_e32 v39, 63, v2
	v_dot4_i32_iu8 v8, v29, v75, v8 neg_lo:[1,1,0]
	v_and_b32_e32 v29, 0xf0f0f0f, v113
	v_add_nc_u32_e32 v37, v121, v37
	v_dot4_i32_iu8 v49, v108, v52, v49 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v108, 4, v31
	v_dot4_i32_iu8 v50, v30, v76, v8 neg_lo:[1,1,0]
	v_and_b32_e32 v30, 0xf0f0f0f, v114
	v_dot4_i32_iu8 v29, v29, v77, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v31, 0xf0f0f0f, v115
	v_bfe_i32 v128, v40, 0, 16
	v_ashrrev_i32_e32 v129, 16, v40
	global_load_b128 v[8:11], v[14:15], off offset:48
	v_dot4_i32_iu8 v29, v30, v78, v29 neg_lo:[1,1,0]
	v_bfe_u32 v40, v2, 8, 6
	v_add_nc_u32_e32 v38, v122, v38
	v_mul_i32_i24_e32 v37, v37, v39
	v_lshrrev_b32_e32 v125, 4, v32
	v_lshrrev_b32_e32 v130, 4, v33
	v_lshrrev_b32_e32 v131, 4, v34
	v_dot4_i32_iu8 v33, v31, v79, v29 neg_lo:[1,1,0]
	global_load_b128 v[29:32], v[14:15], off offset:112
	v_and_b32_e32 v34, 0xf0f0f0f, v116
	v_mad_i32_i24 v74, v38, v40, v37
	s_clause 0x1
	global_load_b128 v[37:40], v[14:15], off offset:240
	global_load_b32 v76, v[14:15], off offset:288
	v_lshrrev_b32_e32 v132, 4, v35
	v_lshrrev_b32_e32 v133, 4, v36
	v_dot4_i32_iu8 v73, v34, v80, v33 neg_lo:[1,1,0]
	global_load_b128 v[33:36], v[14:15], off offset:176
	v_lshrrev_b32_e32 v41, 4, v41
	v_lshrrev_b32_e32 v78, 2, v2
	v_and_b32_e32 v106, 0xf0f0f0f, v106
	v_lshrrev_b32_e32 v42, 4, v42
	v_lshrrev_b32_e32 v80, 4, v3
	v_and_b32_e32 v107, 0xf0f0f0f, v107
	v_and_b32_e32 v78, 0x30303030, v78
	s_waitcnt vmcnt(11)
	v_dot4_i32_iu8 v81, v106, v81, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v106, 0xf0f0f0f, v130
	v_and_b32_e32 v41, 0xf0f0f0f, v41
	v_lshrrev_b32_e32 v43, 4, v43
	v_add_nc_u32_e32 v75, v126, v127
	v_bfe_u32 v79, v2, 16, 6
	v_and_or_b32 v78, 0xf0f0f0f, v80, v78
	v_lshrrev_b32_e32 v80, 2, v1
	v_dot4_i32_iu8 v81, v107, v82, v81 neg_lo:[1,1,0]
	v_and_b32_e32 v107, 0xf0f0f0f, v131
	s_waitcnt vmcnt(10)
	v_dot4_i32_iu8 v85, v106, v85, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v42, 0xf0f0f0f, v42
	v_bfe_i32 v135, v61, 0, 16
	v_lshrrev_b32_e32 v44, 4, v44
	v_ashrrev_i32_e32 v61, 16, v61
	v_bfe_i32 v138, v63, 0, 16
	v_ashrrev_i32_e32 v63, 16, v63
	v_add_nc_u32_e32 v77, v128, v129
	v_bfe_u32 v2, v2, 24, 6
	v_mul_i32_i24_e32 v75, v75, v79
	v_and_b32_e32 v79, 63, v1
	v_bfe_u32 v82, v1, 8, 6
	v_dot4_i32_iu8 v85, v107, v86, v85 neg_lo:[1,1,0]
	v_bfe_u32 v86, v1, 16, 6
	v_and_b32_e32 v43, 0xf0f0f0f, v43
	v_and_b32_e32 v80, 0x30303030, v80
	v_and_b32_e32 v124, 0xf0f0f0f, v45
	v_bfe_i32 v139, v64, 0, 16
	v_ashrrev_i32_e32 v64, 16, v64
	v_add_nc_u32_e32 v61, v135, v61
	v_add_nc_u32_e32 v63, v138, v63
	v_and_b32_e32 v106, 0xf0f0f0f, v133
	v_and_b32_e32 v44, 0xf0f0f0f, v44
	v_and_or_b32 v3, 0xf0f0f0f, v3, v80
	v_mad_i32_i24 v2, v77, v2, v75
	v_and_b32_e32 v75, 63, v78
	v_bfe_u32 v80, v78, 16, 6
	v_lshrrev_b32_e32 v45, 4, v45
	v_and_b32_e32 v134, 0xf0f0f0f, v53
	v_bfe_i32 v136, v62, 0, 16
	v_ashrrev_i32_e32 v62, 16, v62
	v_and_b32_e32 v51, 0xf0f0f0f, v46
	v_and_b32_e32 v65, 0xf0f0f0f, v69
	v_lshrrev_b32_e32 v69, 4, v69
	v_add_nc_u32_e32 v64, v139, v64
	v_cvt_f32_f16_e32 v113, v0.h
	v_and_b32_e32 v107, 0xf0f0f0f, v117
	v_bfe_u32 v77, v78, 8, 6
	v_lshrrev_b32_e32 v78, 24, v78
	v_cvt_f32_i32_e32 v2, v2
	v_and_b32_e32 v57, 0xf0f0f0f, v54
	v_lshrrev_b32_e32 v53, 4, v53
	v_add_nc_u32_e32 v62, v136, v62
	v_and_b32_e32 v45, 0xf0f0f0f, v45
	v_and_b32_e32 v52, 0xf0f0f0f, v47
	v_lshrrev_b32_e32 v46, 4, v46
	v_and_b32_e32 v69, 0xf0f0f0f, v69
	v_and_b32_e32 v58, 0xf0f0f0f, v55
	v_and_b32_e32 v66, 0xf0f0f0f, v70
	v_and_b32_e32 v53, 0xf0f0f0f, v53
	v_lshrrev_b32_e32 v54, 4, v54
	v_and_b32_e32 v105, 0xf0f0f0f, v48
	v_lshrrev_b32_e32 v47, 4, v47
	v_and_b32_e32 v46, 0xf0f0f0f, v46
	v_and_b32_e32 v60, 0xf0f0f0f, v56
	v_and_b32_e32 v68, 0xf0f0f0f, v71
	v_lshrrev_b32_e32 v70, 4, v70
	v_and_b32_e32 v114, 0xf0f0f0f, v119
	v_lshrrev_b32_e32 v55, 4, v55
	v_and_b32_e32 v54, 0xf0f0f0f, v54
	v_lshrrev_b32_e32 v48, 4, v48
	v_and_b32_e32 v47, 0xf0f0f0f, v47
	v_and_b32_e32 v137, 0xf0f0f0f, v72
	v_lshrrev_b32_e32 v71, 4, v71
	v_and_b32_e32 v115, 0xf0f0f0f, v120
	v_and_b32_e32 v70, 0xf0f0f0f, v70
	v_lshrrev_b32_e32 v56, 4, v56
	v_and_b32_e32 v55, 0xf0f0f0f, v55
	v_and_b32_e32 v48, 0xf0f0f0f, v48
	v_and_b32_e32 v71, 0xf0f0f0f, v71
	v_lshrrev_b32_e32 v72, 4, v72
	v_and_b32_e32 v56, 0xf0f0f0f, v56
	v_add_co_u32 v14, s2, v14, s10
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add_co_ci_u32_e64 v15, null, s11, v15, s2
	v_and_b32_e32 v72, 0xf0f0f0f, v72
	s_waitcnt vmcnt(5)
	v_dot4_i32_iu8 v4, v41, v4, 0 neg_lo:[1,1,0]
	v_bfe_u32 v41, v1, 24, 6
	v_and_b32_e32 v1, 0xf0f0f0f, v108
	v_and_b32_e32 v108, 0xf0f0f0f, v118
	s_delay_alu instid0(VALU_DEP_4)
	v_dot4_i32_iu8 v4, v42, v5, v4 neg_lo:[1,1,0]
	v_and_b32_e32 v42, 0xf0f0f0f, v132
	v_and_b32_e32 v5, 0xf0f0f0f, v125
	v_dot4_i32_iu8 v1, v1, v83, v81 neg_lo:[1,1,0]
	v_and_b32_e32 v81, 63, v3
	v_dot4_i32_iu8 v4, v43, v6, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v42, v42, v87, v85 neg_lo:[1,1,0]
	v_bfe_u32 v43, v3, 8, 6
	v_mul_i32_i24_e32 v6, v61, v75
	v_bfe_u32 v61, v3, 16, 6
	v_lshrrev_b32_e32 v75, 24, v3
	v_mul_i32_i24_e32 v3, v63, v80
	v_dot4_i32_iu8 v1, v5, v84, v1 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v5, v106, v88, v42 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v4, v44, v7, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v7, v109, v89, v49 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v42, v124, v93, v59 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v44, v134, v97, v67 neg_lo:[1,1,0]
	v_mad_i32_i24 v3, v64, v78, v3
	v_mul_f32_e32 v59, v113, v2
	v_dot4_i32_iu8 v2, v110, v90, v7 neg_lo:[1,1,0]
	s_waitcnt vmcnt(4)
	v_dot4_i32_iu8 v7, v107, v8, v73 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v8, v51, v94, v42 neg_lo:[1,1,0]
	v_mad_i32_i24 v6, v62, v77, v6
	v_dot4_i32_iu8 v49, v65, v101, v50 neg_lo:[1,1,0]
	s_waitcnt vmcnt(3)
	v_dot4_i32_iu8 v1, v45, v29, v1 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v29, v57, v98, v44 neg_lo:[1,1,0]
	s_waitcnt vmcnt(2)
	v_dot4_i32_iu8 v4, v69, v37, v4 neg_lo:[1,1,0]
	v_cvt_f32_i32_e32 v37, v3
	v_dot4_i32_iu8 v2, v111, v91, v2 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v3, v108, v9, v7 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v7, v52, v95, v8 neg_lo:[1,1,0]
	s_waitcnt vmcnt(0)
	v_dot4_i32_iu8 v5, v53, v33, v5 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v33, v66, v102, v49 neg_lo:[1,1,0]
	v_cvt_f32_i32_e32 v6, v6
	v_dot4_i32_iu8 v8, v58, v99, v29 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v1, v46, v30, v1 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v2, v112, v92, v2 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v7, v105, v96, v7 neg_lo:[1,1,0]
	v_mul_f32_e32 v9, v113, v6
	v_dot4_i32_iu8 v6, v68, v103, v33 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v3, v114, v10, v3 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v8, v60, v100, v8 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v5, v54, v34, v5 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v10, v47, v31, v1 neg_lo:[1,1,0]
	v_mul_lo_u32 v1, v2, v79
	v_mul_lo_u32 v2, v7, v86
	v_dot4_i32_iu8 v4, v70, v38, v4 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v6, v137, v104, v6 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v11, v115, v11, v3 neg_lo:[1,1,0]
	v_mul_lo_u32 v3, v8, v81
	v_dot4_i32_iu8 v5, v55, v35, v5 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v10, v48, v32, v10 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v29, v71, v39, v4 neg_lo:[1,1,0]
	v_mul_lo_u32 v4, v6, v61
	v_cvt_f32_i32_e32 v63, v74
	v_dot4_i32_iu8 v8, v56, v36, v5 neg_lo:[1,1,0]
	v_mad_u64_u32 v[5:6], null, v11, v82, v[1:2]
	v_mad_u64_u32 v[6:7], null, v10, v41, v[2:3]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_mul_f32_e32 v50, v113, v63
	v_mad_u64_u32 v[1:2], null, v8, v43, v[3:4]
	v_dot4_i32_iu8 v29, v72, v40, v29 neg_lo:[1,1,0]
	v_cvt_f32_i32_e32 v2, v5
	v_cvt_f32_i32_e32 v5, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_fma_mix_f32 v6, v0, v2, -v50 op_sel_hi:[1,0,0]
	v_cvt_f32_i32_e32 v1, v1
	v_mad_u64_u32 v[2:3], null, v29, v75, v[4:5]
	v_fma_mix_f32 v3, v0, v5, -v59 op_sel_hi:[1,0,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_4)
	v_fma_f32 v4, v76, v6, 0
	v_mul_f32_e32 v5, v113, v37
	v_fma_mix_f32 v1, v0, v1, -v9 op_sel_hi:[1,0,0]
	v_cvt_f32_i32_e32 v2, v2
	v_fmac_f32_e32 v4, v76, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_fma_mix_f32 v0, v0, v2, -v5 op_sel_hi:[1,0,0]
	v_fmac_f32_e32 v4, v76, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v4, v76, v0
	v_add_f32_e32 v27, v27, v4
	s_and_not1_b32 exec_lo, exec_lo, s13
	s_cbranch_execnz .LBB0_5
; %bb.6:                                ;   in Loop: Header=BB0_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s13
.LBB0_7:                                ;   in Loop: Header=BB0_3 Depth=1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s12
	ds_bpermute_b32 v0, v19, v27
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v27, v0
	ds_bpermute_b32 v1, v20, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v21, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v22, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v23, v0
	s_and_saveexec_b32 s2, s0
	s_cbranch_execz .LBB0_2
; %bb.8:                                ;   in Loop: Header=BB0_3 Depth=1
	s_mul_i32 s1, s3, s9
	s_mul_hi_u32 s12, s3, s5
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v0, v1
	s_add_i32 s13, s12, s1
	s_mul_i32 s12, s3, s5
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshl_b64 s[12:13], s[12:13], 2
	v_add_co_u32 v0, s1, v24, s12
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, null, s13, v25, s1
	global_store_b32 v[0:1], v2, off
	s_branch .LBB0_2
.LBB0_9:
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 140
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_inst_pref_size 21
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end0:
	.size	_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end0-_ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 140
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 16
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2604
; TotalNumSgprs: 18
; NumVgprs: 140
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 17
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 140
; Occupancy: 10
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b64 s[2:3], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s4, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v1, s15, 2, v1
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e32 vcc_lo, s3, v1
	s_cmp_gt_i32 s2, 0
	s_cselect_b32 s5, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s5, vcc_lo, s5
	s_and_saveexec_b32 s6, s5
	s_cbranch_execz .LBB1_9
; %bb.1:
	s_clause 0x1
	s_load_b32 s5, s[0:1], 0x20
	s_load_b128 s[8:11], s[0:1], 0x0
	v_mbcnt_lo_u32_b32 v5, -1, 0
	v_ashrrev_i32_e32 v2, 31, v1
	s_load_b64 s[6:7], s[0:1], 0x10
	v_dual_mov_b32 v6, 32 :: v_dual_and_b32 v7, 31, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_lshlrev_b32_e32 v5, 2, v5
	v_cmp_eq_u32_e32 vcc_lo, 0, v7
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mov_b16_e32 v14.l, v6.l
	v_xor_b32_e32 v10, 64, v5
	v_xor_b32_e32 v11, 32, v5
	v_xor_b32_e32 v12, 16, v5
	s_waitcnt lgkmcnt(0)
	v_mad_i64_i32 v[3:4], null, s5, v1, 0
	v_lshlrev_b64 v[0:1], 2, v[1:2]
	v_cmp_gt_i32_e64 s0, s5, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add_co_u32 v0, s1, s8, v0
	v_mad_u64_u32 v[8:9], null, 0xd2, v3, s[10:11]
	s_clause 0x1                            ; 8-byte Folded Spill
	scratch_store_b32 off, v7, off offset:76
	scratch_store_b32 off, v0, off offset:100
	v_add_co_ci_u32_e64 v0, null, s9, v1, s1
	s_ashr_i32 s8, s3, 31
	v_mad_u64_u32 v[2:3], null, 0xd2, v4, v[9:10]
	v_xor_b32_e32 v3, 8, v5
	v_xor_b32_e32 v4, 4, v5
	scratch_store_b32 off, v0, off offset:104 ; 4-byte Folded Spill
	v_mov_b32_e32 v9, v2
	s_clause 0x5                            ; 32-byte Folded Spill
	scratch_store_b96 off, v[8:10], off offset:64
	scratch_store_b32 off, v10, off offset:80
	scratch_store_b32 off, v11, off offset:84
	scratch_store_b32 off, v12, off offset:88
	scratch_store_b32 off, v3, off offset:92
	scratch_store_b32 off, v4, off offset:96
	s_branch .LBB1_3
.LBB1_2:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s9
	s_add_i32 s4, s4, 1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_lg_u32 s4, s2
	s_cbranch_scc0 .LBB1_9
.LBB1_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB1_5 Depth 2
	v_mov_b32_e32 v44, 0
	s_and_saveexec_b32 s9, s0
	s_cbranch_execz .LBB1_7
; %bb.4:                                ;   in Loop: Header=BB1_3 Depth=1
	scratch_load_b32 v28, off, off offset:76 ; 4-byte Folded Reload
	v_mov_b32_e32 v44, 0
	s_mov_b32 s10, 0
.LBB1_5:                                ;   Parent Loop BB1_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mad_u64_u32 v[0:1], null, v28, s2, s[4:5]
	v_mad_u64_u32 v[17:18], null, 0xd2, v28, v[8:9]
	v_add_nc_u32_e32 v28, 32, v28
	s_delay_alu instid0(VALU_DEP_3)
	v_mad_u64_u32 v[15:16], null, 0x130, v0, s[6:7]
	s_clause 0x1
	global_load_b128 v[0:3], v[17:18], off offset:128
	global_load_b128 v[4:7], v[17:18], off
	v_cmp_le_i32_e64 s1, s5, v28
	s_or_b32 s10, s1, s10
	s_waitcnt vmcnt(1)
	v_lshlrev_b16 v8.h, 4, v0.l
	s_waitcnt vmcnt(0)
	v_and_b16 v8.l, v4.l, 15
	v_lshlrev_b16 v12.h, 2, v0.l
	v_lshrrev_b32_e32 v13, 8, v0
	v_lshrrev_b32_e32 v26, 8, v4
	v_and_b16 v8.h, v8.h, 48
	v_lshrrev_b32_e32 v19, 24, v0
	v_and_b16 v12.h, v12.h, 48
	v_lshrrev_b32_e32 v27, 24, v4
	v_lshrrev_b32_e32 v20, 8, v1
	v_or_b16 v8.l, v8.h, v8.l
	v_lshrrev_b32_e32 v29, 8, v5
	v_lshrrev_b32_e32 v21, 24, v1
	v_lshrrev_b32_e32 v30, 24, v5
	v_lshrrev_b32_e32 v22, 8, v2
	v_sub_nc_u16 v69.l, v8.l, v14.l
	global_load_b128 v[8:11], v[17:18], off offset:32
	v_lshrrev_b32_e32 v31, 8, v6
	v_lshrrev_b32_e32 v23, 24, v2
	v_lshrrev_b32_e32 v32, 24, v6
	v_lshrrev_b32_e32 v24, 8, v3
	v_lshrrev_b32_e32 v33, 8, v7
	v_lshrrev_b32_e32 v25, 24, v3
	v_lshrrev_b32_e32 v34, 24, v7
	s_waitcnt vmcnt(0)
	v_and_b16 v12.l, v8.l, 15
	v_lshrrev_b32_e32 v35, 8, v8
	v_lshrrev_b32_e32 v36, 24, v8
	v_lshrrev_b32_e32 v37, 8, v9
	v_lshrrev_b32_e32 v38, 24, v9
	v_or_b16 v12.l, v12.h, v12.l
	v_and_b16 v12.h, v0.l, 48
	v_lshrrev_b32_e32 v39, 8, v10
	v_lshrrev_b32_e32 v40, 24, v10
	v_lshrrev_b32_e32 v41, 8, v11
	v_sub_nc_u16 v60.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v4.l
	v_lshrrev_b32_e32 v42, 24, v11
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.l, v12.l, 15
	v_or_b16 v12.l, v12.h, v12.l
	v_lshrrev_b16 v12.h, 2, v0.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v53.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v8.l
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.l, v12.l, 15
	v_or_b16 v12.l, v12.h, v12.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v12.l, v12.l, v14.l
	scratch_store_b32 off, v12, off         ; 4-byte Folded Spill
	v_lshlrev_b16 v12.h, 4, v13.l
	v_and_b16 v12.l, v26.l, 15
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 2, v13.l
	v_sub_nc_u16 v72.l, v12.l, v14.l
	v_and_b16 v12.l, v35.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 48
	v_or_b16 v12.l, v12.h, v12.l
	v_and_b16 v12.h, v13.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v62.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v26.l
	v_and_b16 v12.l, v12.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b16 v12.l, v12.h, v12.l
	v_lshrrev_b16 v12.h, 2, v13.l
	v_lshrrev_b32_e32 v13, 18, v0
	v_sub_nc_u16 v54.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v35.l
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v12.h, v12.h, 48
	v_and_b16 v12.l, v12.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v12.l, v12.h, v12.l
	v_sub_nc_u16 v12.l, v12.l, v14.l
	scratch_store_b32 off, v12, off offset:8 ; 4-byte Folded Spill
	v_lshlrev_b16 v12.h, 4, v0.h
	v_and_b16 v12.l, v4.h, 15
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 48
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 2, v0.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v74.l, v12.l, v14.l
	v_and_b16 v12.l, v8.h, 15
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v12.l, v12.h, v12.l
	v_sub_nc_u16 v63.l, v12.l, v14.l
	v_lshrrev_b32_e32 v12, 20, v4
	v_and_b16 v12.h, v0.h, 48
	v_lshrrev_b32_e32 v0, 26, v0
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v12.l, v12.l, 15
	v_and_b16 v0.l, v0.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v12.l, v12.h, v12.l
	v_sub_nc_u16 v55.l, v12.l, v14.l
	v_lshrrev_b32_e32 v12, 20, v8
	v_and_b16 v12.h, v13.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.l, v12.l, 15
	v_or_b16 v12.l, v12.h, v12.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v12.l, v12.l, v14.l
	scratch_store_b32 off, v12, off offset:16 ; 4-byte Folded Spill
	v_lshlrev_b16 v12.h, 4, v19.l
	v_and_b16 v12.l, v27.l, 15
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 2, v19.l
	v_sub_nc_u16 v76.l, v12.l, v14.l
	v_and_b16 v12.l, v36.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 48
	v_or_b16 v12.l, v12.h, v12.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v65.l, v12.l, v14.l
	v_lshrrev_b32_e32 v12, 28, v4
	v_and_b16 v4.l, v19.l, 48
	v_or_b16 v4.l, v4.l, v12.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v56.l, v4.l, v14.l
	v_lshrrev_b32_e32 v4, 28, v8
	v_or_b16 v0.l, v0.l, v4.l
	v_lshrrev_b32_e32 v4, 18, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:24 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v1.l
	v_and_b16 v0.l, v5.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.l
	v_sub_nc_u16 v79.l, v0.l, v14.l
	v_and_b16 v0.l, v9.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v1.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v67.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v5.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v1.l
	v_sub_nc_u16 v57.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v9.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:32 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v20.l
	v_and_b16 v0.l, v29.l, 15
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v20.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v81.l, v0.l, v14.l
	v_and_b16 v0.l, v37.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v20.l, 48
	v_sub_nc_u16 v68.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v29.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v20.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v58.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v37.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:40 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v1.h
	v_and_b16 v0.l, v5.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.h
	v_sub_nc_u16 v83.l, v0.l, v14.l
	v_and_b16 v0.l, v9.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v70.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b16 v0.h, v1.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v59.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v9
	v_and_b16 v0.h, v4.l, 48
	v_lshrrev_b32_e32 v4, 28, v5
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:4 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v21.l
	v_and_b16 v0.l, v30.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v21.l
	v_sub_nc_u16 v85.l, v0.l, v14.l
	v_and_b16 v0.l, v38.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v71.l, v0.l, v14.l
	v_and_b16 v0.l, v21.l, 48
	v_or_b16 v0.l, v0.l, v4.l
	v_lshrrev_b32_e32 v4, 28, v9
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v61.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v1
	v_lshrrev_b32_e32 v1, 18, v2
	v_and_b16 v0.l, v0.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.l, v4.l
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:12 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v2.l
	v_and_b16 v0.l, v6.l, 15
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v87.l, v0.l, v14.l
	v_and_b16 v0.l, v10.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v2.l, 48
	v_sub_nc_u16 v73.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v6.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v2.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v45.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v10.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:20 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v22.l
	v_and_b16 v0.l, v31.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v22.l
	v_sub_nc_u16 v90.l, v0.l, v14.l
	v_and_b16 v0.l, v39.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v22.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v75.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v31.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v22.l
	v_sub_nc_u16 v46.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v39.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:28 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v2.h
	v_and_b16 v0.l, v6.h, 15
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v91.l, v0.l, v14.l
	v_and_b16 v0.l, v10.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v77.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b16 v0.h, v2.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v47.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v10
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v6
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:36 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v23.l
	v_and_b16 v0.l, v32.l, 15
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v23.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v92.l, v0.l, v14.l
	v_and_b16 v0.l, v40.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v80.l, v0.l, v14.l
	v_and_b16 v0.l, v23.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v10
	v_sub_nc_u16 v48.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v2
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 48
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 18, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:44 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v3.l
	v_and_b16 v0.l, v7.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.l
	v_sub_nc_u16 v94.l, v0.l, v14.l
	v_and_b16 v0.l, v11.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v3.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v82.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v7.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v3.l
	v_sub_nc_u16 v49.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v11.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:48 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v24.l
	v_and_b16 v0.l, v33.l, 15
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v24.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v98.l, v0.l, v14.l
	v_and_b16 v0.l, v41.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v24.l, 48
	v_sub_nc_u16 v84.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v33.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v24.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v50.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v41.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:52 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v3.h
	v_and_b16 v0.l, v7.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.h
	v_sub_nc_u16 v102.l, v0.l, v14.l
	v_and_b16 v0.l, v11.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v86.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b16 v0.h, v3.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v51.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v11
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v7
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:56 ; 4-byte Folded Spill
	v_lshlrev_b16 v0.h, 4, v25.l
	v_and_b16 v0.l, v34.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v25.l
	v_sub_nc_u16 v105.l, v0.l, v14.l
	v_and_b16 v0.l, v42.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v89.l, v0.l, v14.l
	v_and_b16 v0.l, v25.l, 48
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v11
	global_load_b128 v[8:11], v[17:18], off offset:16
	v_sub_nc_u16 v52.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v3
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 48
	v_or_b16 v0.l, v0.l, v1.l
	s_delay_alu instid0(VALU_DEP_1)
	v_sub_nc_u16 v0.l, v0.l, v14.l
	scratch_store_b32 off, v0, off offset:60 ; 4-byte Folded Spill
	global_load_b128 v[0:3], v[17:18], off offset:144
	s_waitcnt vmcnt(1)
	v_and_b16 v4.l, v8.l, 15
	v_lshrrev_b32_e32 v38, 8, v8
	v_lshrrev_b32_e32 v36, 8, v9
	v_lshrrev_b32_e32 v34, 24, v9
	v_lshrrev_b32_e32 v32, 8, v10
	v_lshrrev_b32_e32 v30, 24, v10
	v_lshrrev_b32_e32 v26, 8, v11
	v_lshrrev_b32_e32 v25, 24, v11
	v_lshrrev_b32_e32 v39, 24, v8
	s_waitcnt vmcnt(0)
	v_lshlrev_b16 v4.h, 4, v0.l
	v_lshrrev_b32_e32 v13, 8, v3
	v_lshlrev_b16 v13.h, 2, v0.l
	v_lshrrev_b32_e32 v12, 24, v3
	v_lshrrev_b32_e32 v24, 8, v0
	v_and_b16 v4.h, v4.h, 48
	v_lshrrev_b32_e32 v23, 24, v0
	v_and_b16 v13.h, v13.h, 48
	v_lshrrev_b32_e32 v22, 8, v1
	v_lshrrev_b32_e32 v21, 24, v1
	v_or_b16 v4.l, v4.h, v4.l
	v_lshrrev_b32_e32 v20, 8, v2
	v_lshrrev_b32_e32 v19, 24, v2
	s_delay_alu instid0(VALU_DEP_3)
	v_sub_nc_u16 v202.l, v4.l, v14.l
	global_load_b128 v[4:7], v[17:18], off offset:48
	s_waitcnt vmcnt(0)
	v_and_b16 v12.h, v4.l, 15
	v_lshrrev_b32_e32 v40, 8, v4
	v_lshrrev_b32_e32 v41, 24, v4
	v_lshrrev_b32_e32 v37, 8, v5
	v_lshrrev_b32_e32 v35, 24, v5
	v_or_b16 v12.h, v13.h, v12.h
	v_and_b16 v13.h, v0.l, 48
	v_lshrrev_b32_e32 v33, 8, v6
	v_lshrrev_b32_e32 v31, 24, v6
	v_lshrrev_b32_e32 v29, 8, v7
	v_sub_nc_u16 v197.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v8.l
	v_lshrrev_b32_e32 v27, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 15
	v_or_b16 v12.h, v13.h, v12.h
	v_lshrrev_b16 v13.h, 2, v0.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v109.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v4.l
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 15
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 4, v24.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v66.l, v12.h, v14.l
	v_and_b16 v12.h, v38.l, 15
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 2, v24.l
	v_sub_nc_u16 v210.l, v12.h, v14.l
	v_and_b16 v12.h, v40.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v13.h, v13.h, 48
	v_or_b16 v12.h, v13.h, v12.h
	v_and_b16 v13.h, v24.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v209.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v38.l
	v_and_b16 v12.h, v12.h, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b16 v12.h, v13.h, v12.h
	v_lshrrev_b16 v13.h, 2, v24.l
	v_lshrrev_b32_e32 v24, 20, v8
	v_sub_nc_u16 v107.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v40.l
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v13.h, v13.h, 48
	v_and_b16 v12.h, v12.h, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 4, v0.h
	v_sub_nc_u16 v64.l, v12.h, v14.l
	v_and_b16 v12.h, v8.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v13.h, v13.h, 48
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 2, v0.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v213.l, v12.h, v14.l
	v_and_b16 v12.h, v4.h, 15
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.h, v13.h, v12.h
	v_and_b16 v13.h, v0.h, 48
	v_sub_nc_u16 v211.l, v12.h, v14.l
	v_and_b16 v12.h, v24.l, 15
	v_lshrrev_b32_e32 v24, 20, v4
	v_lshrrev_b32_e32 v4, 28, v4
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v12.h, v13.h, v12.h
	v_sub_nc_u16 v119.l, v12.h, v14.l
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_and_b16 v12.h, v24.l, 15
	v_lshrrev_b32_e32 v24, 18, v0
	v_lshrrev_b32_e32 v0, 26, v0
	v_lshlrev_b16 v0.h, 4, v1.l
	v_and_b16 v13.h, v24.l, 48
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b16 v0.l, v0.l, 48
	v_and_b16 v0.h, v0.h, 48
	v_lshrrev_b32_e32 v24, 28, v8
	v_and_b16 v8.l, v23.l, 48
	v_or_b16 v12.h, v13.h, v12.h
	v_or_b16 v0.l, v0.l, v4.l
	v_lshrrev_b32_e32 v4, 18, v1
	v_lshlrev_b16 v13.h, 4, v23.l
	v_or_b16 v8.l, v8.l, v24.l
	v_sub_nc_u16 v78.l, v12.h, v14.l
	v_sub_nc_u16 v88.l, v0.l, v14.l
	v_and_b16 v0.l, v9.l, 15
	v_and_b16 v12.h, v39.l, 15
	v_sub_nc_u16 v122.l, v8.l, v14.l
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.l
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 2, v23.l
	s_delay_alu instid0(VALU_DEP_4)
	v_sub_nc_u16 v223.l, v0.l, v14.l
	v_and_b16 v0.l, v5.l, 15
	v_and_b16 v0.h, v0.h, 48
	v_sub_nc_u16 v218.l, v12.h, v14.l
	v_and_b16 v12.h, v41.l, 15
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v1.l, 48
	v_or_b16 v12.h, v13.h, v12.h
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v215.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v9.l
	v_sub_nc_u16 v212.l, v12.h, v14.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v1.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v123.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v5.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v22.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v96.l, v0.l, v14.l
	v_and_b16 v0.l, v36.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v22.l
	v_sub_nc_u16 v225.l, v0.l, v14.l
	v_and_b16 v0.l, v37.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v22.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v221.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v36.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v22.l
	v_sub_nc_u16 v126.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v37.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v1.h
	v_sub_nc_u16 v100.l, v0.l, v14.l
	v_and_b16 v0.l, v9.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v227.l, v0.l, v14.l
	v_and_b16 v0.l, v5.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v224.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v9
	v_and_b16 v0.h, v1.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v136.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b16 v0.h, v4.l, 48
	v_lshrrev_b32_e32 v4, 28, v9
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v21.l
	v_sub_nc_u16 v111.l, v0.l, v14.l
	v_and_b16 v0.l, v34.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v21.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v230.l, v0.l, v14.l
	v_and_b16 v0.l, v35.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v226.l, v0.l, v14.l
	v_and_b16 v0.l, v21.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v4.l
	v_lshrrev_b32_e32 v4, 28, v5
	v_sub_nc_u16 v144.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v1
	v_lshlrev_b16 v0.h, 4, v2.l
	v_lshrrev_b32_e32 v1, 18, v2
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b16 v0.l, v0.l, 48
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.l, v4.l
	v_sub_nc_u16 v118.l, v0.l, v14.l
	v_and_b16 v0.l, v10.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.l
	v_sub_nc_u16 v238.l, v0.l, v14.l
	v_and_b16 v0.l, v6.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v2.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v229.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v10.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v2.l
	v_sub_nc_u16 v150.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v6.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v20.l
	v_sub_nc_u16 v120.l, v0.l, v14.l
	v_and_b16 v0.l, v32.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v20.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v241.l, v0.l, v14.l
	v_and_b16 v0.l, v33.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v20.l, 48
	v_sub_nc_u16 v232.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v32.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v20.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v151.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v33.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v2.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v121.l, v0.l, v14.l
	v_and_b16 v0.l, v10.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.h
	v_sub_nc_u16 v250.l, v0.l, v14.l
	v_and_b16 v0.l, v6.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v240.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v10
	v_and_b16 v0.h, v2.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v159.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v10
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v19.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v130.l, v0.l, v14.l
	v_and_b16 v0.l, v30.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v19.l
	v_sub_nc_u16 v253.l, v0.l, v14.l
	v_and_b16 v0.l, v31.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v245.l, v0.l, v14.l
	v_and_b16 v0.l, v19.l, 48
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v170.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v2
	v_lshlrev_b16 v0.h, 4, v3.l
	v_and_b16 v0.l, v0.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 18, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v140.l, v0.l, v14.l
	v_and_b16 v0.l, v11.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v255.l, v0.l, v14.l
	v_and_b16 v0.l, v7.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v3.l, 48
	v_sub_nc_u16 v252.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v11.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v3.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v174.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v7.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v13.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v146.l, v0.l, v14.l
	v_and_b16 v0.l, v26.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v13.l
	v_sub_nc_u16 v19.l, v0.l, v14.l
	v_and_b16 v0.l, v29.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v13.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v254.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v26.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v13.l
	v_sub_nc_u16 v175.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v29.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v3.h
	v_sub_nc_u16 v148.l, v0.l, v14.l
	v_and_b16 v0.l, v11.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v13.l, v0.l, v14.l
	v_and_b16 v0.l, v7.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v26.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v11
	v_and_b16 v0.h, v3.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v182.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v11
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v12.l
	v_sub_nc_u16 v155.l, v0.l, v14.l
	v_and_b16 v0.l, v25.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v12.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v30.l, v0.l, v14.l
	v_and_b16 v0.l, v27.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v21.l, v0.l, v14.l
	v_and_b16 v0.l, v12.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v7
	global_load_b128 v[4:7], v[17:18], off offset:64
	v_sub_nc_u16 v191.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v3
	v_and_b16 v0.l, v0.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.l, v1.l
	v_sub_nc_u16 v179.l, v0.l, v14.l
	global_load_b128 v[0:3], v[17:18], off offset:160
	s_waitcnt vmcnt(1)
	v_and_b16 v8.l, v4.l, 15
	v_lshrrev_b32_e32 v32, 8, v4
	v_lshrrev_b32_e32 v33, 24, v4
	v_lshrrev_b32_e32 v34, 8, v5
	v_lshrrev_b32_e32 v35, 24, v5
	v_lshrrev_b32_e32 v36, 8, v6
	v_lshrrev_b32_e32 v37, 24, v6
	v_lshrrev_b32_e32 v38, 8, v7
	v_lshrrev_b32_e32 v39, 24, v7
	s_waitcnt vmcnt(0)
	v_lshlrev_b16 v8.h, 4, v0.l
	v_lshlrev_b16 v12.h, 2, v0.l
	v_lshrrev_b32_e32 v20, 8, v0
	v_lshrrev_b32_e32 v22, 24, v0
	v_lshrrev_b32_e32 v23, 8, v1
	v_and_b16 v8.h, v8.h, 48
	v_and_b16 v12.h, v12.h, 48
	v_lshrrev_b32_e32 v24, 24, v1
	v_lshrrev_b32_e32 v25, 8, v2
	v_lshrrev_b32_e32 v27, 24, v2
	v_or_b16 v8.l, v8.h, v8.l
	v_lshrrev_b32_e32 v29, 8, v3
	v_lshrrev_b32_e32 v31, 24, v3
	s_delay_alu instid0(VALU_DEP_3)
	v_sub_nc_u16 v184.l, v8.l, v14.l
	global_load_b128 v[8:11], v[17:18], off offset:96
	s_waitcnt vmcnt(0)
	v_and_b16 v12.l, v8.l, 15
	v_lshrrev_b32_e32 v40, 8, v8
	v_lshrrev_b32_e32 v41, 24, v8
	v_lshrrev_b32_e32 v42, 8, v9
	v_lshrrev_b32_e32 v43, 24, v9
	v_or_b16 v12.l, v12.h, v12.l
	v_and_b16 v12.h, v0.l, 48
	v_lshrrev_b32_e32 v104, 8, v10
	v_lshrrev_b32_e32 v112, 24, v10
	v_lshrrev_b32_e32 v115, 8, v11
	v_sub_nc_u16 v157.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v4.l
	v_lshrrev_b32_e32 v117, 24, v11
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.l, v12.l, 15
	v_or_b16 v12.l, v12.h, v12.l
	v_lshrrev_b16 v12.h, 2, v0.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v125.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v8.l
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.l, v12.l, 15
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 4, v20.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v95.l, v12.l, v14.l
	v_and_b16 v12.l, v32.l, 15
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 2, v20.l
	v_sub_nc_u16 v187.l, v12.l, v14.l
	v_and_b16 v12.l, v40.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 48
	v_or_b16 v12.l, v12.h, v12.l
	v_and_b16 v12.h, v20.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v160.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v32.l
	v_and_b16 v12.l, v12.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b16 v12.l, v12.h, v12.l
	v_lshrrev_b16 v12.h, 2, v20.l
	v_lshrrev_b32_e32 v20, 18, v0
	v_sub_nc_u16 v128.l, v12.l, v14.l
	v_lshrrev_b16 v12.l, 4, v40.l
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v12.h, v12.h, 48
	v_and_b16 v12.l, v12.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 4, v0.h
	v_sub_nc_u16 v99.l, v12.l, v14.l
	v_and_b16 v12.l, v4.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 48
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 2, v0.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v189.l, v12.l, v14.l
	v_and_b16 v12.l, v8.h, 15
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v12.l, v12.h, v12.l
	v_sub_nc_u16 v162.l, v12.l, v14.l
	v_lshrrev_b32_e32 v12, 20, v4
	v_and_b16 v12.h, v0.h, 48
	v_lshrrev_b32_e32 v0, 26, v0
	v_lshlrev_b16 v0.h, 4, v1.l
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b16 v12.l, v12.l, 15
	v_and_b16 v0.l, v0.l, 48
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v12.l, v12.h, v12.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v131.l, v12.l, v14.l
	v_lshrrev_b32_e32 v12, 20, v8
	v_and_b16 v12.h, v20.l, 48
	v_and_b16 v12.l, v12.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 4, v22.l
	v_sub_nc_u16 v103.l, v12.l, v14.l
	v_and_b16 v12.l, v33.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 48
	v_or_b16 v12.l, v12.h, v12.l
	v_lshlrev_b16 v12.h, 2, v22.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v192.l, v12.l, v14.l
	v_and_b16 v12.l, v41.l, 15
	v_and_b16 v12.h, v12.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v12.l, v12.h, v12.l
	v_sub_nc_u16 v164.l, v12.l, v14.l
	v_lshrrev_b32_e32 v12, 28, v4
	v_and_b16 v4.l, v22.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v4.l, v4.l, v12.l
	v_sub_nc_u16 v133.l, v4.l, v14.l
	v_lshrrev_b32_e32 v4, 28, v8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v4.l
	v_lshrrev_b32_e32 v4, 18, v1
	v_sub_nc_u16 v106.l, v0.l, v14.l
	v_and_b16 v0.l, v5.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.l
	v_sub_nc_u16 v194.l, v0.l, v14.l
	v_and_b16 v0.l, v9.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v1.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v166.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v5.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v1.l
	v_sub_nc_u16 v135.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v9.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v23.l
	v_sub_nc_u16 v110.l, v0.l, v14.l
	v_and_b16 v0.l, v34.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v23.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v196.l, v0.l, v14.l
	v_and_b16 v0.l, v42.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v23.l, 48
	v_sub_nc_u16 v168.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v34.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v23.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v138.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v42.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v1.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v113.l, v0.l, v14.l
	v_and_b16 v0.l, v5.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.h
	v_sub_nc_u16 v185.l, v0.l, v14.l
	v_and_b16 v0.l, v9.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v156.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b16 v0.h, v1.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v124.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v9
	v_and_b16 v0.h, v4.l, 48
	v_lshrrev_b32_e32 v4, 28, v5
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v24.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v93.l, v0.l, v14.l
	v_and_b16 v0.l, v35.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v24.l
	v_sub_nc_u16 v186.l, v0.l, v14.l
	v_and_b16 v0.l, v43.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v158.l, v0.l, v14.l
	v_and_b16 v0.l, v24.l, 48
	v_or_b16 v0.l, v0.l, v4.l
	v_lshrrev_b32_e32 v4, 28, v9
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v127.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v1
	v_lshlrev_b16 v0.h, 4, v2.l
	v_lshrrev_b32_e32 v1, 18, v2
	v_and_b16 v0.l, v0.l, 48
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.l, v4.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v97.l, v0.l, v14.l
	v_and_b16 v0.l, v6.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v188.l, v0.l, v14.l
	v_and_b16 v0.l, v10.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v2.l, 48
	v_sub_nc_u16 v161.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v6.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v2.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v129.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v10.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v25.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v101.l, v0.l, v14.l
	v_and_b16 v0.l, v36.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v25.l
	v_sub_nc_u16 v190.l, v0.l, v14.l
	v_and_b16 v0.l, v104.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v25.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v163.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v36.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v25.l
	v_sub_nc_u16 v132.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v104.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v2.h
	v_sub_nc_u16 v104.l, v0.l, v14.l
	v_and_b16 v0.l, v6.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v193.l, v0.l, v14.l
	v_and_b16 v0.l, v10.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v165.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b16 v0.h, v2.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v134.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v10
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v6
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v27.l
	v_sub_nc_u16 v108.l, v0.l, v14.l
	v_and_b16 v0.l, v37.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v27.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v195.l, v0.l, v14.l
	v_and_b16 v0.l, v112.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v167.l, v0.l, v14.l
	v_and_b16 v0.l, v27.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v10
	v_sub_nc_u16 v137.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v2
	v_lshlrev_b16 v0.h, 4, v3.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.l, v0.l, 48
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 18, v3
	v_sub_nc_u16 v112.l, v0.l, v14.l
	v_and_b16 v0.l, v7.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.l
	v_sub_nc_u16 v198.l, v0.l, v14.l
	v_and_b16 v0.l, v11.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v3.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v169.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v7.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v3.l
	v_sub_nc_u16 v139.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v11.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v29.l
	v_sub_nc_u16 v114.l, v0.l, v14.l
	v_and_b16 v0.l, v38.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v29.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v199.l, v0.l, v14.l
	v_and_b16 v0.l, v115.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v29.l, 48
	v_sub_nc_u16 v171.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v38.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v29.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v141.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v115.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v3.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v115.l, v0.l, v14.l
	v_and_b16 v0.l, v7.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.h
	v_sub_nc_u16 v200.l, v0.l, v14.l
	v_and_b16 v0.l, v11.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v172.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b16 v0.h, v3.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v142.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v11
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v7
	global_load_b128 v[4:7], v[17:18], off offset:80
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v31.l
	v_sub_nc_u16 v116.l, v0.l, v14.l
	v_and_b16 v0.l, v39.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v31.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v201.l, v0.l, v14.l
	v_and_b16 v0.l, v117.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v173.l, v0.l, v14.l
	v_and_b16 v0.l, v31.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v11
	v_sub_nc_u16 v143.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v3
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 48
	v_or_b16 v0.l, v0.l, v1.l
	s_delay_alu instid0(VALU_DEP_1)
	v_sub_nc_u16 v117.l, v0.l, v14.l
	global_load_b128 v[0:3], v[17:18], off offset:176
	s_waitcnt vmcnt(1)
	v_and_b16 v8.l, v4.l, 15
	v_lshrrev_b32_e32 v34, 8, v4
	v_lshrrev_b32_e32 v36, 24, v4
	v_lshrrev_b32_e32 v38, 8, v5
	v_lshrrev_b32_e32 v20, 24, v5
	v_lshrrev_b32_e32 v24, 8, v6
	v_lshrrev_b32_e32 v29, 24, v6
	v_lshrrev_b32_e32 v41, 8, v7
	v_lshrrev_b32_e32 v32, 24, v7
	s_waitcnt vmcnt(0)
	v_lshlrev_b16 v8.h, 4, v0.l
	v_lshlrev_b16 v13.h, 2, v0.l
	v_lshrrev_b32_e32 v12, 8, v2
	v_lshrrev_b32_e32 v33, 8, v0
	v_lshrrev_b32_e32 v25, 24, v0
	v_and_b16 v8.h, v8.h, 48
	v_and_b16 v13.h, v13.h, 48
	v_lshrrev_b32_e32 v23, 8, v1
	v_lshrrev_b32_e32 v22, 24, v1
	v_lshrrev_b32_e32 v27, 24, v2
	v_or_b16 v8.l, v8.h, v8.l
	v_lshrrev_b32_e32 v31, 8, v3
	v_lshrrev_b32_e32 v251, 24, v3
	s_delay_alu instid0(VALU_DEP_3)
	v_sub_nc_u16 v228.l, v8.l, v14.l
	global_load_b128 v[8:11], v[17:18], off offset:112
	s_waitcnt vmcnt(0)
	v_and_b16 v12.h, v8.l, 15
	v_lshrrev_b32_e32 v40, 8, v8
	v_lshrrev_b32_e32 v147, 8, v9
	v_lshrrev_b32_e32 v145, 24, v8
	v_lshrrev_b32_e32 v35, 24, v9
	v_or_b16 v12.h, v13.h, v12.h
	v_and_b16 v13.h, v0.l, 48
	v_lshrrev_b32_e32 v37, 8, v10
	v_lshrrev_b32_e32 v39, 24, v10
	v_lshrrev_b32_e32 v42, 8, v11
	v_sub_nc_u16 v217.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v4.l
	v_lshrrev_b32_e32 v43, 24, v11
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 15
	v_or_b16 v12.h, v13.h, v12.h
	v_lshrrev_b16 v13.h, 2, v0.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v205.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v8.l
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v12.h, v12.h, 15
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 4, v33.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v178.l, v12.h, v14.l
	v_and_b16 v12.h, v34.l, 15
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 2, v33.l
	v_sub_nc_u16 v231.l, v12.h, v14.l
	v_and_b16 v12.h, v40.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v13.h, v13.h, 48
	v_or_b16 v12.h, v13.h, v12.h
	v_and_b16 v13.h, v33.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v214.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v34.l
	v_and_b16 v12.h, v12.h, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b16 v12.h, v13.h, v12.h
	v_lshrrev_b16 v13.h, 2, v33.l
	v_lshrrev_b32_e32 v33, 20, v4
	v_sub_nc_u16 v203.l, v12.h, v14.l
	v_lshrrev_b16 v12.h, 4, v40.l
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v13.h, v13.h, 48
	v_and_b16 v12.h, v12.h, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 4, v0.h
	v_sub_nc_u16 v176.l, v12.h, v14.l
	v_and_b16 v12.h, v4.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v13.h, v13.h, 48
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 2, v0.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v233.l, v12.h, v14.l
	v_and_b16 v12.h, v8.h, 15
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v12.h, v13.h, v12.h
	v_and_b16 v13.h, v0.h, 48
	v_sub_nc_u16 v216.l, v12.h, v14.l
	v_and_b16 v12.h, v33.l, 15
	v_lshrrev_b32_e32 v33, 20, v8
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v12.h, v13.h, v12.h
	v_sub_nc_u16 v204.l, v12.h, v14.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_and_b16 v12.h, v33.l, 15
	v_lshrrev_b32_e32 v33, 18, v0
	v_lshrrev_b32_e32 v0, 26, v0
	v_lshlrev_b16 v0.h, 4, v1.l
	v_and_b16 v13.h, v33.l, 48
	v_lshrrev_b32_e32 v33, 28, v4
	v_and_b16 v4.l, v25.l, 48
	v_and_b16 v0.l, v0.l, 48
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 4, v25.l
	v_or_b16 v4.l, v4.l, v33.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v177.l, v12.h, v14.l
	v_and_b16 v12.h, v36.l, 15
	v_sub_nc_u16 v206.l, v4.l, v14.l
	v_lshrrev_b32_e32 v4, 28, v8
	v_and_b16 v13.h, v13.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v4.l
	v_or_b16 v12.h, v13.h, v12.h
	v_lshlrev_b16 v13.h, 2, v25.l
	v_lshrrev_b32_e32 v4, 18, v1
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_4) | instid1(VALU_DEP_4)
	v_sub_nc_u16 v180.l, v0.l, v14.l
	v_and_b16 v0.l, v5.l, 15
	v_sub_nc_u16 v234.l, v12.h, v14.l
	v_and_b16 v12.h, v145.l, 15
	v_and_b16 v13.h, v13.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_or_b16 v12.h, v13.h, v12.h
	v_sub_nc_u16 v235.l, v0.l, v14.l
	v_and_b16 v0.l, v9.l, 15
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b16 v0.h, v0.h, 48
	v_sub_nc_u16 v219.l, v12.h, v14.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v1.l, 48
	v_sub_nc_u16 v220.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v5.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v1.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v207.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v9.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v23.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v181.l, v0.l, v14.l
	v_and_b16 v0.l, v38.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v23.l
	v_sub_nc_u16 v236.l, v0.l, v14.l
	v_and_b16 v0.l, v147.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v23.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v222.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v38.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v23.l
	v_sub_nc_u16 v208.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v147.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v1.h
	v_sub_nc_u16 v183.l, v0.l, v14.l
	v_and_b16 v0.l, v5.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v1.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v33.l, v0.l, v14.l
	v_and_b16 v0.l, v9.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v25.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v5
	v_and_b16 v0.h, v1.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v237.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v9
	v_and_b16 v0.h, v4.l, 48
	v_lshrrev_b32_e32 v4, 28, v5
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v22.l
	v_sub_nc_u16 v8.l, v0.l, v14.l
	v_and_b16 v0.l, v20.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v22.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v34.l, v0.l, v14.l
	v_and_b16 v0.l, v35.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v20.l, v0.l, v14.l
	v_and_b16 v0.l, v22.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v4.l
	v_lshrrev_b32_e32 v4, 28, v9
	v_sub_nc_u16 v239.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v1
	v_lshlrev_b16 v0.h, 4, v2.l
	v_lshrrev_b32_e32 v1, 18, v2
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b16 v0.l, v0.l, 48
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_or_b16 v0.l, v0.l, v4.l
	v_bfe_i32 v4, v69, 0, 16
	v_bfe_i32 v69, v202, 0, 16
	v_sub_nc_u16 v9.l, v0.l, v14.l
	v_and_b16 v0.l, v6.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.l
	v_sub_nc_u16 v35.l, v0.l, v14.l
	v_and_b16 v0.l, v10.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v2.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v22.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v6.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v2.l
	v_sub_nc_u16 v242.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v10.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v12.l
	v_sub_nc_u16 v145.l, v0.l, v14.l
	v_and_b16 v0.l, v24.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v12.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v36.l, v0.l, v14.l
	v_and_b16 v0.l, v37.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v12.l, 48
	v_sub_nc_u16 v23.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v24.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v12.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v243.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v37.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v2.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v147.l, v0.l, v14.l
	v_and_b16 v0.l, v6.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v2.h
	v_sub_nc_u16 v37.l, v0.l, v14.l
	v_and_b16 v0.l, v10.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v24.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v6
	v_and_b16 v0.h, v2.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v244.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v10
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v6
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v27.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v149.l, v0.l, v14.l
	v_and_b16 v0.l, v29.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v27.l
	v_sub_nc_u16 v38.l, v0.l, v14.l
	v_and_b16 v0.l, v39.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v12.l, v0.l, v14.l
	v_and_b16 v0.l, v27.l, 48
	v_bfe_i32 v12, v12, 0, 16
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v10
	v_sub_nc_u16 v246.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v2
	v_lshlrev_b16 v0.h, 4, v3.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.l, v0.l, 48
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 18, v3
	v_sub_nc_u16 v10.l, v0.l, v14.l
	v_and_b16 v0.l, v7.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.l
	v_sub_nc_u16 v39.l, v0.l, v14.l
	v_and_b16 v0.l, v11.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v3.l, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v27.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v7.l
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v3.l
	v_sub_nc_u16 v247.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v11.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b16 v0.h, v0.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v31.l
	v_sub_nc_u16 v152.l, v0.l, v14.l
	v_and_b16 v0.l, v41.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v31.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v40.l, v0.l, v14.l
	v_and_b16 v0.l, v42.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_and_b16 v0.h, v31.l, 48
	v_sub_nc_u16 v29.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v41.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshrrev_b16 v0.h, 2, v31.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v248.l, v0.l, v14.l
	v_lshrrev_b16 v0.l, 4, v42.l
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v3.h
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v153.l, v0.l, v14.l
	v_and_b16 v0.l, v7.h, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v3.h
	v_sub_nc_u16 v41.l, v0.l, v14.l
	v_and_b16 v0.l, v11.h, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_nc_u16 v31.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v7
	v_and_b16 v0.h, v3.h, 48
	v_and_b16 v0.l, v0.l, 15
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.h, v0.l
	v_sub_nc_u16 v249.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 20, v11
	v_and_b16 v0.h, v1.l, 48
	v_lshrrev_b32_e32 v1, 28, v7
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.l, v0.l, 15
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 4, v251.l
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_sub_nc_u16 v154.l, v0.l, v14.l
	v_and_b16 v0.l, v32.l, 15
	v_and_b16 v0.h, v0.h, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_or_b16 v0.l, v0.h, v0.l
	v_lshlrev_b16 v0.h, 2, v251.l
	v_sub_nc_u16 v42.l, v0.l, v14.l
	v_and_b16 v0.l, v43.l, 15
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b16 v0.h, v0.h, 48
	v_or_b16 v0.l, v0.h, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v32.l, v0.l, v14.l
	v_and_b16 v0.l, v251.l, 48
	v_or_b16 v0.l, v0.l, v1.l
	v_lshrrev_b32_e32 v1, 28, v11
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_sub_nc_u16 v251.l, v0.l, v14.l
	v_lshrrev_b32_e32 v0, 26, v3
	v_and_b16 v0.l, v0.l, 48
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_or_b16 v0.l, v0.l, v1.l
	v_sub_nc_u16 v11.l, v0.l, v14.l
	global_load_b128 v[0:3], v[15:16], off
	s_waitcnt vmcnt(0)
	v_bfe_i32 v5, v0, 0, 8
	v_bfe_i32 v6, v0, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v72, 0, 16
	v_mad_i32_i24 v4, v6, v5, v4
	v_bfe_i32 v5, v74, 0, 16
	v_bfe_i32 v6, v0, 16, 8
	v_ashrrev_i32_e32 v0, 24, v0
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v76, 0, 16
	v_mul_i32_i24_e32 v0, v0, v6
	v_bfe_i32 v6, v1, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v0, v4, v5, v0
	v_bfe_i32 v4, v79, 0, 16
	v_bfe_i32 v5, v1, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v81, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_add3_u32 v0, v0, v4, v5
	v_bfe_i32 v4, v83, 0, 16
	v_bfe_i32 v5, v1, 16, 8
	v_ashrrev_i32_e32 v1, 24, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v85, 0, 16
	v_mul_i32_i24_e32 v1, v1, v5
	v_bfe_i32 v5, v2, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v0, v0, v4, v1
	v_bfe_i32 v1, v87, 0, 16
	v_bfe_i32 v4, v2, 0, 8
	v_mul_i32_i24_e32 v1, v4, v1
	v_bfe_i32 v4, v90, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_add3_u32 v0, v0, v1, v4
	v_bfe_i32 v1, v91, 0, 16
	v_bfe_i32 v4, v2, 16, 8
	v_ashrrev_i32_e32 v2, 24, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v4, v1
	v_bfe_i32 v4, v92, 0, 16
	v_mul_i32_i24_e32 v2, v2, v4
	v_bfe_i32 v4, v3, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v94, 0, 16
	v_bfe_i32 v2, v3, 0, 8
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v98, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v102, 0, 16
	v_bfe_i32 v2, v3, 16, 8
	v_ashrrev_i32_e32 v3, 24, v3
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v105, 0, 16
	v_mul_i32_i24_e32 v2, v3, v2
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v0, v1, v2
	global_load_b128 v[0:3], v[17:18], off offset:192
	s_waitcnt vmcnt(0)
	v_bfe_i32 v5, v0, 0, 8
	v_mul_lo_u32 v43, v4, v5
	global_load_b128 v[4:7], v[15:16], off offset:16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v72, v4, 0, 8
	v_bfe_i32 v74, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v69, v72, v69
	v_bfe_i32 v72, v210, 0, 16
	v_mad_i32_i24 v69, v74, v72, v69
	v_bfe_i32 v72, v213, 0, 16
	v_bfe_i32 v74, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v72, v74, v72
	v_bfe_i32 v74, v218, 0, 16
	v_mul_i32_i24_e32 v4, v4, v74
	v_bfe_i32 v74, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v69, v72, v4
	v_bfe_i32 v69, v223, 0, 16
	v_bfe_i32 v72, v5, 0, 8
	v_mul_i32_i24_e32 v69, v72, v69
	v_bfe_i32 v72, v225, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v72, v74, v72
	v_add3_u32 v4, v4, v69, v72
	v_bfe_i32 v69, v227, 0, 16
	v_bfe_i32 v72, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v69, v72, v69
	v_bfe_i32 v72, v230, 0, 16
	v_mul_i32_i24_e32 v5, v5, v72
	v_bfe_i32 v72, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v69, v5
	v_bfe_i32 v5, v238, 0, 16
	v_bfe_i32 v69, v6, 0, 8
	v_mul_i32_i24_e32 v5, v69, v5
	v_bfe_i32 v69, v241, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v69, v72, v69
	v_add3_u32 v4, v4, v5, v69
	v_bfe_i32 v5, v250, 0, 16
	v_bfe_i32 v69, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v69, v5
	v_bfe_i32 v69, v253, 0, 16
	v_mul_i32_i24_e32 v6, v6, v69
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v255, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v19, 0, 16
	v_bfe_i32 v19, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v19, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v13, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	v_bfe_i32 v13, v60, 0, 16
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v30, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v0, 8, 8
	v_mad_u64_u32 v[90:91], null, v4, v5, v[43:44]
	global_load_b128 v[4:7], v[15:16], off offset:32
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v4, 0, 8
	v_bfe_i32 v30, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v62, 0, 16
	v_mad_i32_i24 v13, v30, v19, v13
	v_bfe_i32 v19, v63, 0, 16
	v_bfe_i32 v30, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v30, v19
	v_bfe_i32 v30, v65, 0, 16
	v_mul_i32_i24_e32 v4, v4, v30
	v_bfe_i32 v30, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v13, v19, v4
	v_bfe_i32 v13, v67, 0, 16
	v_bfe_i32 v19, v5, 0, 8
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v68, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v30, v19
	v_add3_u32 v4, v4, v13, v19
	v_bfe_i32 v13, v70, 0, 16
	v_bfe_i32 v19, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v71, 0, 16
	v_mul_i32_i24_e32 v5, v5, v19
	v_bfe_i32 v19, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v13, v5
	v_bfe_i32 v5, v73, 0, 16
	v_bfe_i32 v13, v6, 0, 8
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v75, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v197, 0, 16
	v_add3_u32 v4, v4, v5, v13
	v_bfe_i32 v5, v77, 0, 16
	v_bfe_i32 v13, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v80, 0, 16
	v_mul_i32_i24_e32 v6, v6, v13
	v_bfe_i32 v13, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v82, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v84, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v13, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v86, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v89, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v0, 16, 8
	v_ashrrev_i32_e32 v0, 24, v0
	v_mul_lo_u32 v13, v4, v5
	global_load_b128 v[4:7], v[15:16], off offset:48
	s_waitcnt vmcnt(0)
	v_bfe_i32 v30, v4, 0, 8
	v_bfe_i32 v43, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v30, v19
	v_bfe_i32 v30, v209, 0, 16
	v_mad_i32_i24 v19, v43, v30, v19
	v_bfe_i32 v30, v211, 0, 16
	v_bfe_i32 v43, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v43, v30
	v_bfe_i32 v43, v212, 0, 16
	v_mul_i32_i24_e32 v4, v4, v43
	v_bfe_i32 v43, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v19, v30, v4
	v_bfe_i32 v19, v215, 0, 16
	v_bfe_i32 v30, v5, 0, 8
	v_mul_i32_i24_e32 v19, v30, v19
	v_bfe_i32 v30, v221, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v30, v43, v30
	v_add3_u32 v4, v4, v19, v30
	v_bfe_i32 v19, v224, 0, 16
	v_bfe_i32 v30, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v30, v19
	v_bfe_i32 v30, v226, 0, 16
	v_mul_i32_i24_e32 v5, v5, v30
	v_bfe_i32 v30, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v19, v5
	v_bfe_i32 v5, v229, 0, 16
	v_bfe_i32 v19, v6, 0, 8
	v_mul_i32_i24_e32 v5, v19, v5
	v_bfe_i32 v19, v232, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v30, v19
	v_add3_u32 v4, v4, v5, v19
	v_bfe_i32 v5, v240, 0, 16
	v_bfe_i32 v19, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v19, v5
	v_bfe_i32 v19, v245, 0, 16
	v_mul_i32_i24_e32 v6, v6, v19
	v_bfe_i32 v19, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v252, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v254, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v19, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v26, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v21, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_mul_lo_u32 v0, v4, v0
	global_load_b128 v[4:7], v[15:16], off offset:64
	v_add3_u32 v0, v90, v13, v0
	v_bfe_i32 v13, v53, 0, 16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v4, 0, 8
	v_bfe_i32 v21, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v54, 0, 16
	v_mad_i32_i24 v13, v21, v19, v13
	v_bfe_i32 v19, v55, 0, 16
	v_bfe_i32 v21, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v56, 0, 16
	v_mul_i32_i24_e32 v4, v4, v21
	v_bfe_i32 v21, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v13, v19, v4
	v_bfe_i32 v13, v57, 0, 16
	v_bfe_i32 v19, v5, 0, 8
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v58, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_add3_u32 v4, v4, v13, v19
	v_bfe_i32 v13, v59, 0, 16
	v_bfe_i32 v19, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v61, 0, 16
	v_mul_i32_i24_e32 v5, v5, v19
	v_bfe_i32 v19, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v13, v5
	v_bfe_i32 v5, v45, 0, 16
	v_bfe_i32 v13, v6, 0, 8
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v46, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v109, 0, 16
	v_add3_u32 v4, v4, v5, v13
	v_bfe_i32 v5, v47, 0, 16
	v_bfe_i32 v13, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v48, 0, 16
	v_mul_i32_i24_e32 v6, v6, v13
	v_bfe_i32 v13, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v49, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v50, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v13, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v51, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v52, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v1, 0, 8
	v_mul_lo_u32 v13, v4, v5
	global_load_b128 v[4:7], v[15:16], off offset:80
	s_waitcnt vmcnt(0)
	v_bfe_i32 v21, v4, 0, 8
	v_bfe_i32 v26, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v107, 0, 16
	v_mad_i32_i24 v19, v26, v21, v19
	v_bfe_i32 v21, v119, 0, 16
	v_bfe_i32 v26, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v21, v26, v21
	v_bfe_i32 v26, v122, 0, 16
	v_mul_i32_i24_e32 v4, v4, v26
	v_bfe_i32 v26, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v19, v21, v4
	v_bfe_i32 v19, v123, 0, 16
	v_bfe_i32 v21, v5, 0, 8
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v126, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v21, v26, v21
	v_add3_u32 v4, v4, v19, v21
	v_bfe_i32 v19, v136, 0, 16
	v_bfe_i32 v21, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v144, 0, 16
	v_mul_i32_i24_e32 v5, v5, v21
	v_bfe_i32 v21, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v19, v5
	v_bfe_i32 v5, v150, 0, 16
	v_bfe_i32 v19, v6, 0, 8
	v_mul_i32_i24_e32 v5, v19, v5
	v_bfe_i32 v19, v151, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_add3_u32 v4, v4, v5, v19
	v_bfe_i32 v5, v159, 0, 16
	v_bfe_i32 v19, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v19, v5
	v_bfe_i32 v19, v170, 0, 16
	v_mul_i32_i24_e32 v6, v6, v19
	v_bfe_i32 v19, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v174, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v175, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v19, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v182, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v191, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v1, 8, 8
	v_mul_lo_u32 v4, v4, v5
	s_delay_alu instid0(VALU_DEP_1)
	v_add3_u32 v0, v0, v13, v4
	scratch_load_b32 v4, off, off           ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v13, v4, 0, 16
	global_load_b128 v[4:7], v[15:16], off offset:96
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v4, 0, 8
	v_bfe_i32 v21, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	scratch_load_b32 v19, off, off offset:8 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v19, 0, 16
	v_mad_i32_i24 v13, v21, v19, v13
	scratch_load_b32 v19, off, off offset:16 ; 4-byte Folded Reload
	v_bfe_i32 v21, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v19, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	scratch_load_b32 v21, off, off offset:24 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v21, v21, 0, 16
	v_mul_i32_i24_e32 v4, v4, v21
	v_bfe_i32 v21, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v13, v19, v4
	scratch_load_b32 v13, off, off offset:32 ; 4-byte Folded Reload
	v_bfe_i32 v19, v5, 0, 8
	s_waitcnt vmcnt(0)
	v_bfe_i32 v13, v13, 0, 16
	v_mul_i32_i24_e32 v13, v19, v13
	scratch_load_b32 v19, off, off offset:40 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v19, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_add3_u32 v4, v4, v13, v19
	scratch_load_b32 v13, off, off offset:4 ; 4-byte Folded Reload
	v_bfe_i32 v19, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_waitcnt vmcnt(0)
	v_bfe_i32 v13, v13, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	scratch_load_b32 v19, off, off offset:12 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v19, 0, 16
	v_mul_i32_i24_e32 v5, v5, v19
	v_bfe_i32 v19, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v13, v5
	scratch_load_b32 v5, off, off offset:20 ; 4-byte Folded Reload
	v_bfe_i32 v13, v6, 0, 8
	s_waitcnt vmcnt(0)
	v_bfe_i32 v5, v5, 0, 16
	v_mul_i32_i24_e32 v5, v13, v5
	scratch_load_b32 v13, off, off offset:28 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v13, v13, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v66, 0, 16
	v_add3_u32 v4, v4, v5, v13
	scratch_load_b32 v5, off, off offset:36 ; 4-byte Folded Reload
	v_bfe_i32 v13, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_waitcnt vmcnt(0)
	v_bfe_i32 v5, v5, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v13, v5
	scratch_load_b32 v13, off, off offset:44 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v13, v13, 0, 16
	v_mul_i32_i24_e32 v6, v6, v13
	v_bfe_i32 v13, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	scratch_load_b32 v5, off, off offset:48 ; 4-byte Folded Reload
	v_bfe_i32 v6, v7, 0, 8
	s_waitcnt vmcnt(0)
	v_bfe_i32 v5, v5, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	scratch_load_b32 v6, off, off offset:52 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v6, v6, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v13, v6
	v_add3_u32 v4, v4, v5, v6
	scratch_load_b32 v5, off, off offset:56 ; 4-byte Folded Reload
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_waitcnt vmcnt(0)
	v_bfe_i32 v5, v5, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	scratch_load_b32 v6, off, off offset:60 ; 4-byte Folded Reload
	s_waitcnt vmcnt(0)
	v_bfe_i32 v6, v6, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v1, 16, 8
	v_ashrrev_i32_e32 v1, 24, v1
	v_mul_lo_u32 v13, v4, v5
	global_load_b128 v[4:7], v[15:16], off offset:112
	s_waitcnt vmcnt(0)
	v_bfe_i32 v21, v4, 0, 8
	v_bfe_i32 v26, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v64, 0, 16
	v_mad_i32_i24 v19, v26, v21, v19
	v_bfe_i32 v21, v78, 0, 16
	v_bfe_i32 v26, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v21, v26, v21
	v_bfe_i32 v26, v88, 0, 16
	v_mul_i32_i24_e32 v4, v4, v26
	v_bfe_i32 v26, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v19, v21, v4
	v_bfe_i32 v19, v96, 0, 16
	v_bfe_i32 v21, v5, 0, 8
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v100, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v21, v26, v21
	v_add3_u32 v4, v4, v19, v21
	v_bfe_i32 v19, v111, 0, 16
	v_bfe_i32 v21, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v118, 0, 16
	v_mul_i32_i24_e32 v5, v5, v21
	v_bfe_i32 v21, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v19, v5
	v_bfe_i32 v5, v120, 0, 16
	v_bfe_i32 v19, v6, 0, 8
	v_mul_i32_i24_e32 v5, v19, v5
	v_bfe_i32 v19, v121, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_add3_u32 v4, v4, v5, v19
	v_bfe_i32 v5, v130, 0, 16
	v_bfe_i32 v19, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v19, v5
	v_bfe_i32 v19, v140, 0, 16
	v_mul_i32_i24_e32 v6, v6, v19
	v_bfe_i32 v19, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v146, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v148, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v19, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v155, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v179, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_mul_lo_u32 v1, v4, v1
	global_load_b128 v[4:7], v[15:16], off offset:128
	v_add3_u32 v0, v0, v13, v1
	v_bfe_i32 v1, v184, 0, 16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v13, v4, 0, 8
	v_bfe_i32 v19, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v13, v1
	v_bfe_i32 v13, v187, 0, 16
	v_mad_i32_i24 v1, v19, v13, v1
	v_bfe_i32 v13, v189, 0, 16
	v_bfe_i32 v19, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v192, 0, 16
	v_mul_i32_i24_e32 v4, v4, v19
	v_bfe_i32 v19, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v13, v4
	v_bfe_i32 v4, v194, 0, 16
	v_bfe_i32 v13, v5, 0, 8
	v_mul_i32_i24_e32 v4, v13, v4
	v_bfe_i32 v13, v196, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_add3_u32 v1, v1, v4, v13
	v_bfe_i32 v4, v185, 0, 16
	v_bfe_i32 v13, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v13, v4
	v_bfe_i32 v13, v186, 0, 16
	v_mul_i32_i24_e32 v5, v5, v13
	v_bfe_i32 v13, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v188, 0, 16
	v_bfe_i32 v5, v6, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v190, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v228, 0, 16
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v193, 0, 16
	v_bfe_i32 v5, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v195, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v198, 0, 16
	v_bfe_i32 v5, v7, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v199, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v6, v5
	v_ashrrev_i32_e32 v6, 24, v7
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v200, 0, 16
	v_bfe_i32 v5, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v201, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v2, 0, 8
	v_mul_lo_u32 v1, v1, v4
	global_load_b128 v[4:7], v[15:16], off offset:144
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v4, 0, 8
	v_bfe_i32 v21, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v231, 0, 16
	v_mad_i32_i24 v13, v21, v19, v13
	v_bfe_i32 v19, v233, 0, 16
	v_bfe_i32 v21, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v234, 0, 16
	v_mul_i32_i24_e32 v4, v4, v21
	v_bfe_i32 v21, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v13, v19, v4
	v_bfe_i32 v13, v235, 0, 16
	v_bfe_i32 v19, v5, 0, 8
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v236, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_add3_u32 v4, v4, v13, v19
	v_bfe_i32 v13, v33, 0, 16
	v_bfe_i32 v19, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v34, 0, 16
	v_mul_i32_i24_e32 v5, v5, v19
	v_bfe_i32 v19, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v13, v5
	v_bfe_i32 v5, v35, 0, 16
	v_bfe_i32 v13, v6, 0, 8
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v36, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_add3_u32 v4, v4, v5, v13
	v_bfe_i32 v5, v37, 0, 16
	v_bfe_i32 v13, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v38, 0, 16
	v_mul_i32_i24_e32 v6, v6, v13
	v_bfe_i32 v13, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v39, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v40, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v13, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v41, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v42, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v2, 8, 8
	v_mul_lo_u32 v4, v4, v5
	s_delay_alu instid0(VALU_DEP_1)
	v_add3_u32 v0, v0, v1, v4
	global_load_b128 v[4:7], v[15:16], off offset:160
	v_bfe_i32 v1, v157, 0, 16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v13, v4, 0, 8
	v_bfe_i32 v19, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v13, v1
	v_bfe_i32 v13, v160, 0, 16
	v_mad_i32_i24 v1, v19, v13, v1
	v_bfe_i32 v13, v162, 0, 16
	v_bfe_i32 v19, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v164, 0, 16
	v_mul_i32_i24_e32 v4, v4, v19
	v_bfe_i32 v19, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v13, v4
	v_bfe_i32 v4, v166, 0, 16
	v_bfe_i32 v13, v5, 0, 8
	v_mul_i32_i24_e32 v4, v13, v4
	v_bfe_i32 v13, v168, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_add3_u32 v1, v1, v4, v13
	v_bfe_i32 v4, v156, 0, 16
	v_bfe_i32 v13, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v13, v4
	v_bfe_i32 v13, v158, 0, 16
	v_mul_i32_i24_e32 v5, v5, v13
	v_bfe_i32 v13, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v161, 0, 16
	v_bfe_i32 v5, v6, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v163, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v217, 0, 16
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v165, 0, 16
	v_bfe_i32 v5, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v167, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v169, 0, 16
	v_bfe_i32 v5, v7, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v171, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v6, v5
	v_ashrrev_i32_e32 v6, 24, v7
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v172, 0, 16
	v_bfe_i32 v5, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v173, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_add3_u32 v1, v1, v4, v5
	v_bfe_i32 v4, v2, 16, 8
	v_ashrrev_i32_e32 v2, 24, v2
	v_mul_lo_u32 v1, v1, v4
	global_load_b128 v[4:7], v[15:16], off offset:176
	s_waitcnt vmcnt(0)
	v_bfe_i32 v19, v4, 0, 8
	v_bfe_i32 v21, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v214, 0, 16
	v_mad_i32_i24 v13, v21, v19, v13
	v_bfe_i32 v19, v216, 0, 16
	v_bfe_i32 v21, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_bfe_i32 v21, v219, 0, 16
	v_mul_i32_i24_e32 v4, v4, v21
	v_bfe_i32 v21, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v13, v19, v4
	v_bfe_i32 v13, v220, 0, 16
	v_bfe_i32 v19, v5, 0, 8
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v222, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v19, v21, v19
	v_add3_u32 v4, v4, v13, v19
	v_bfe_i32 v13, v25, 0, 16
	v_bfe_i32 v19, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_bfe_i32 v19, v20, 0, 16
	v_mul_i32_i24_e32 v5, v5, v19
	v_bfe_i32 v19, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v13, v5
	v_bfe_i32 v5, v22, 0, 16
	v_bfe_i32 v13, v6, 0, 8
	v_mul_i32_i24_e32 v5, v13, v5
	v_bfe_i32 v13, v23, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v13, v19, v13
	v_add3_u32 v4, v4, v5, v13
	v_bfe_i32 v5, v24, 0, 16
	v_bfe_i32 v13, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v13, v5
	v_mul_i32_i24_e32 v6, v6, v12
	v_bfe_i32 v12, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v27, 0, 16
	v_bfe_i32 v6, v7, 0, 8
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v29, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v6, v12, v6
	v_add3_u32 v4, v4, v5, v6
	v_bfe_i32 v5, v31, 0, 16
	v_bfe_i32 v6, v7, 16, 8
	v_ashrrev_i32_e32 v7, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v32, 0, 16
	v_mul_i32_i24_e32 v6, v7, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v4, v4, v5, v6
	v_mul_lo_u32 v2, v4, v2
	global_load_b128 v[4:7], v[15:16], off offset:192
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v125, 0, 16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v2, v4, 0, 8
	v_bfe_i32 v12, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v128, 0, 16
	v_mad_i32_i24 v1, v12, v2, v1
	v_bfe_i32 v2, v131, 0, 16
	v_bfe_i32 v12, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v133, 0, 16
	v_mul_i32_i24_e32 v4, v4, v12
	v_bfe_i32 v12, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v135, 0, 16
	v_bfe_i32 v4, v5, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v138, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v12, v4
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v124, 0, 16
	v_bfe_i32 v4, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v127, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v129, 0, 16
	v_bfe_i32 v4, v6, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v132, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v6
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v134, 0, 16
	v_bfe_i32 v4, v6, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v137, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v139, 0, 16
	v_bfe_i32 v4, v7, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v141, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v7
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v142, 0, 16
	v_bfe_i32 v4, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v143, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	global_load_b128 v[4:7], v[15:16], off offset:208
	v_bfe_i32 v2, v3, 0, 8
	v_mul_lo_u32 v1, v1, v2
	v_bfe_i32 v2, v205, 0, 16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v12, v4, 0, 8
	v_bfe_i32 v13, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v203, 0, 16
	v_mad_i32_i24 v2, v13, v12, v2
	v_bfe_i32 v12, v204, 0, 16
	v_bfe_i32 v13, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v12, v13, v12
	v_bfe_i32 v13, v206, 0, 16
	v_mul_i32_i24_e32 v4, v4, v13
	v_bfe_i32 v13, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v12, v4
	v_bfe_i32 v4, v207, 0, 16
	v_bfe_i32 v12, v5, 0, 8
	v_mul_i32_i24_e32 v4, v12, v4
	v_bfe_i32 v12, v208, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v12, v13, v12
	v_add3_u32 v2, v2, v4, v12
	v_bfe_i32 v4, v237, 0, 16
	v_bfe_i32 v12, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v12, v4
	v_bfe_i32 v12, v239, 0, 16
	v_mul_i32_i24_e32 v5, v5, v12
	v_bfe_i32 v12, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v242, 0, 16
	v_bfe_i32 v5, v6, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v243, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v12, v5
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v244, 0, 16
	v_bfe_i32 v5, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v246, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v247, 0, 16
	v_bfe_i32 v5, v7, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v248, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v5, v6, v5
	v_ashrrev_i32_e32 v6, 24, v7
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v249, 0, 16
	v_bfe_i32 v5, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v251, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v3, 8, 8
	v_mul_lo_u32 v2, v2, v4
	global_load_b128 v[4:7], v[15:16], off offset:224
	v_add3_u32 v0, v0, v1, v2
	v_bfe_i32 v1, v95, 0, 16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v2, v4, 0, 8
	v_bfe_i32 v12, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v1, v2, v1
	v_bfe_i32 v2, v99, 0, 16
	v_mad_i32_i24 v1, v12, v2, v1
	v_bfe_i32 v2, v103, 0, 16
	v_bfe_i32 v12, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v106, 0, 16
	v_mul_i32_i24_e32 v4, v4, v12
	v_bfe_i32 v12, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v110, 0, 16
	v_bfe_i32 v4, v5, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v113, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v12, v4
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v93, 0, 16
	v_bfe_i32 v4, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v97, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v101, 0, 16
	v_bfe_i32 v4, v6, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v104, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v6
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v108, 0, 16
	v_bfe_i32 v4, v6, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v112, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v7, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v114, 0, 16
	v_bfe_i32 v4, v7, 0, 8
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v115, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_ashrrev_i32_e32 v5, 24, v7
	v_add3_u32 v1, v1, v2, v4
	v_bfe_i32 v2, v116, 0, 16
	v_bfe_i32 v4, v7, 16, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v4, v2
	v_bfe_i32 v4, v117, 0, 16
	v_mul_i32_i24_e32 v4, v5, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_add3_u32 v1, v1, v2, v4
	global_load_b128 v[4:7], v[15:16], off offset:240
	v_bfe_i32 v2, v3, 16, 8
	v_ashrrev_i32_e32 v3, 24, v3
	v_mul_lo_u32 v1, v1, v2
	v_bfe_i32 v2, v178, 0, 16
	s_waitcnt vmcnt(0)
	v_bfe_i32 v12, v4, 0, 8
	v_bfe_i32 v13, v4, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v2, v12, v2
	v_bfe_i32 v12, v176, 0, 16
	v_mad_i32_i24 v2, v13, v12, v2
	v_bfe_i32 v12, v177, 0, 16
	v_bfe_i32 v13, v4, 16, 8
	v_ashrrev_i32_e32 v4, 24, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v12, v13, v12
	v_bfe_i32 v13, v180, 0, 16
	v_mul_i32_i24_e32 v4, v4, v13
	v_bfe_i32 v13, v5, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v12, v4
	v_bfe_i32 v4, v181, 0, 16
	v_bfe_i32 v12, v5, 0, 8
	v_mul_i32_i24_e32 v4, v12, v4
	v_bfe_i32 v12, v183, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v12, v13, v12
	v_add3_u32 v2, v2, v4, v12
	v_bfe_i32 v4, v8, 0, 16
	v_bfe_i32 v8, v5, 16, 8
	v_ashrrev_i32_e32 v5, 24, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v8, v4
	v_bfe_i32 v8, v9, 0, 16
	v_mul_i32_i24_e32 v5, v5, v8
	v_bfe_i32 v8, v6, 8, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v145, 0, 16
	v_bfe_i32 v5, v6, 0, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v147, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v8, v5
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v149, 0, 16
	v_bfe_i32 v5, v6, 16, 8
	v_ashrrev_i32_e32 v6, 24, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_2)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v10, 0, 16
	scratch_load_b96 v[8:10], off, off offset:64 ; 12-byte Folded Reload
	v_mul_i32_i24_e32 v5, v6, v5
	v_bfe_i32 v6, v7, 8, 8
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v152, 0, 16
	v_bfe_i32 v5, v7, 0, 8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v153, 0, 16
	v_mul_i32_i24_e32 v5, v6, v5
	v_ashrrev_i32_e32 v6, 24, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_add3_u32 v2, v2, v4, v5
	v_bfe_i32 v4, v154, 0, 16
	v_bfe_i32 v5, v7, 16, 8
	v_mul_i32_i24_e32 v4, v5, v4
	v_bfe_i32 v5, v11, 0, 16
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_i32_i24_e32 v5, v6, v5
	v_add3_u32 v2, v2, v4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v2, v2, v3
	v_add3_u32 v0, v0, v1, v2
	global_load_d16_b16 v1, v[17:18], off offset:208
	global_load_b32 v2, v[15:16], off offset:288
	v_cvt_f32_i32_e32 v0, v0
	s_waitcnt vmcnt(1)
	v_cvt_f32_f16_e32 v1, v1.l
	s_waitcnt vmcnt(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v1, v2, v1
	v_fmac_f32_e32 v44, v1, v0
	s_and_not1_b32 exec_lo, exec_lo, s10
	s_cbranch_execnz .LBB1_5
; %bb.6:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s10
	s_clause 0x4                            ; 20-byte Folded Reload
	scratch_load_b32 v10, off, off offset:80
	scratch_load_b32 v11, off, off offset:84
	scratch_load_b32 v12, off, off offset:88
	scratch_load_b32 v3, off, off offset:92
	scratch_load_b32 v4, off, off offset:96
.LBB1_7:                                ;   in Loop: Header=BB1_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s9
	s_waitcnt vmcnt(4)
	ds_bpermute_b32 v0, v10, v44
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v44, v0
	s_waitcnt vmcnt(3)
	ds_bpermute_b32 v1, v11, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	s_waitcnt vmcnt(2)
	ds_bpermute_b32 v1, v12, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	s_waitcnt vmcnt(1)
	ds_bpermute_b32 v1, v3, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	s_waitcnt vmcnt(0)
	ds_bpermute_b32 v1, v4, v0
	s_and_saveexec_b32 s9, vcc_lo
	s_cbranch_execz .LBB1_2
; %bb.8:                                ;   in Loop: Header=BB1_3 Depth=1
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v0, v1
	s_clause 0x1                            ; 8-byte Folded Reload
	scratch_load_b32 v0, off, off offset:100
	scratch_load_b32 v1, off, off offset:104
	s_mul_i32 s1, s4, s8
	s_mul_hi_u32 s10, s4, s3
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	s_add_i32 s11, s10, s1
	s_mul_i32 s10, s4, s3
	s_lshl_b64 s[10:11], s[10:11], 2
	s_waitcnt vmcnt(1)
	v_add_co_u32 v0, s1, v0, s10
	s_waitcnt vmcnt(0)
	v_add_co_ci_u32_e64 v1, null, s11, v1, s1
	global_store_b32 v[0:1], v2, off
	s_branch .LBB1_2
.LBB1_9:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 112
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 256
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_inst_pref_size 63
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end1:
	.size	_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end1-_ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 256
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 16
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 112
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 1
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 20284
; TotalNumSgprs: 18
; NumVgprs: 256
; ScratchSize: 112
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 31
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 256
; Occupancy: 5
; WaveLimiterHint : 1
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 1
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b64 s[8:9], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s10, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v1, s15, 2, v1
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e32 vcc_lo, s9, v1
	s_cmp_gt_i32 s8, 0
	s_cselect_b32 s2, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s2, vcc_lo, s2
	s_and_saveexec_b32 s3, s2
	s_cbranch_execz .LBB2_11
; %bb.1:
	s_clause 0x1
	s_load_b32 s11, s[0:1], 0x20
	s_load_b128 s[4:7], s[0:1], 0x0
	v_and_b32_e32 v10, 31, v0
	v_mbcnt_lo_u32_b32 v0, -1, 0
	v_ashrrev_i32_e32 v2, 31, v1
	s_load_b64 s[12:13], s[0:1], 0x10
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_4) | instid1(VALU_DEP_3)
	v_mul_hi_u32_u24_e32 v8, 0xd2, v10
	v_mul_u32_u24_e32 v7, 0xd2, v10
	v_lshlrev_b32_e32 v9, 2, v0
	v_lshlrev_b64 v[5:6], 2, v[1:2]
	v_cmp_eq_u32_e32 vcc_lo, 0, v10
	v_xor_b32_e32 v11, 64, v9
	v_xor_b32_e32 v12, 32, v9
	v_xor_b32_e32 v13, 16, v9
	v_xor_b32_e32 v14, 8, v9
	v_xor_b32_e32 v15, 4, v9
	s_waitcnt lgkmcnt(0)
	v_mad_i64_i32 v[3:4], null, s11, v1, 0
	v_add_co_u32 v16, s1, s4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_add_co_ci_u32_e64 v17, null, s5, v6, s1
	v_cmp_gt_i32_e64 s0, s11, v10
	v_mad_u64_u32 v[0:1], null, 0xd2, v3, s[6:7]
	v_mul_lo_u32 v2, 0xd2, v4
	v_mad_u64_u32 v[18:19], null, 0xd2, v3, v[7:8]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_nc_u32_e32 v1, v2, v1
	v_add_nc_u32_e32 v2, v2, v19
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_add_co_u32 v3, s1, s6, v18
	v_mul_lo_u32 v18, s8, v10
	s_ashr_i32 s6, s9, 31
	v_add_co_ci_u32_e64 v4, null, s7, v2, s1
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_u32 v2, s1, 0xc0, v3
	s_mov_b32 s7, s9
	v_add_co_ci_u32_e64 v3, null, 0, v4, s1
	s_lshl_b32 s9, s8, 5
	s_branch .LBB2_3
.LBB2_2:                                ;   in Loop: Header=BB2_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s2
	v_add_nc_u32_e32 v18, 1, v18
	s_add_i32 s10, s10, 1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_lg_u32 s10, s8
	s_cbranch_scc0 .LBB2_11
.LBB2_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB2_5 Depth 2
                                        ;       Child Loop BB2_6 Depth 3
	v_mov_b32_e32 v19, 0
	s_and_saveexec_b32 s14, s0
	s_cbranch_execz .LBB2_9
; %bb.4:                                ;   in Loop: Header=BB2_3 Depth=1
	v_dual_mov_b32 v19, 0 :: v_dual_mov_b32 v20, v18
	s_waitcnt lgkmcnt(0)
	v_dual_mov_b32 v5, v3 :: v_dual_mov_b32 v4, v2
	v_mov_b32_e32 v21, v10
	s_mov_b32 s15, 0
.LBB2_5:                                ;   Parent Loop BB2_3 Depth=1
                                        ; =>  This Loop Header: Depth=2
                                        ;       Child Loop BB2_6 Depth 3
	v_mad_u64_u32 v[8:9], null, 0x130, v20, s[12:13]
	s_delay_alu instid0(VALU_DEP_2)
	v_mad_u64_u32 v[6:7], null, 0xd2, v21, v[0:1]
	v_mov_b32_e32 v22, 0
	s_mov_b64 s[2:3], 0
	s_mov_b64 s[4:5], 0
.LBB2_6:                                ;   Parent Loop BB2_3 Depth=1
                                        ;     Parent Loop BB2_5 Depth=2
                                        ; =>    This Inner Loop Header: Depth=3
	s_bfe_u32 s16, s2, 0x20001
	s_delay_alu instid0(VALU_DEP_3)
	v_add_co_u32 v27, s1, v8, s4
	s_lshr_b32 s17, s2, 3
	v_add_co_ci_u32_e64 v28, null, s5, v9, s1
	s_lshl_b32 s1, s16, 5
	s_and_b32 s18, s4, 16
	s_lshl_b32 s19, s17, 6
	s_sub_i32 s20, s1, 64
	s_cmp_lt_u32 s16, 2
	s_cselect_b32 s1, s1, s20
	s_lshl_b32 s17, s17, 5
	s_add_i32 s19, s1, s19
	s_or_b32 s1, s18, s17
	s_or_b32 s17, s19, s18
	v_add_co_u32 v23, s1, v6, s1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v24, null, 0, v7, s1
	s_ashr_i32 s18, s19, 31
	s_ashr_i32 s19, s17, 31
	v_add_co_u32 v29, s1, v6, s17
	v_add_co_ci_u32_e64 v30, null, s19, v7, s1
	s_clause 0x1
	global_load_b128 v[23:26], v[23:24], off offset:128
	global_load_b64 v[31:32], v[29:30], off
	v_add_co_ci_u32_e64 v30, null, s18, v7, s1
	global_load_b64 v[33:34], v[29:30], off offset:8
	global_load_b128 v[27:30], v[27:28], off
	v_add_co_u32 v35, s1, v4, s2
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v36, null, s3, v5, s1
	s_lshl_b32 s1, s16, 1
	s_and_b32 s16, s2, 4
	s_add_u32 s4, s4, 16
	global_load_i8 v35, v[35:36], off
	s_addc_u32 s5, s5, 0
	s_add_u32 s2, s2, 1
	s_addc_u32 s3, s3, 0
	s_cmpk_lg_i32 s4, 0x100
	s_waitcnt vmcnt(4)
	v_lshrrev_b32_e32 v47, 24, v26
	s_waitcnt vmcnt(3)
	v_lshrrev_b16 v49.h, 8, v32.l
	v_lshrrev_b16 v50.h, 8, v31.l
	v_lshrrev_b32_e32 v51, 24, v31
	v_and_b16 v49.l, 0xff, v32.l
	v_and_b16 v50.l, 0xff, v31.l
	v_and_b16 v48.l, 0xff, v23.h
	s_waitcnt vmcnt(1)
	v_ashrrev_i16 v36.h, 8, v27.h
	v_mov_b16_e32 v36.l, v27.h
	v_ashrrev_i16 v37.h, 8, v27.l
	v_bfe_i32 v27, v27, 0, 8
	v_ashrrev_i16 v38.h, 8, v28.l
	v_bfe_i32 v39, v28, 0, 8
	v_ashrrev_i32_e32 v40, 24, v28
	v_mov_b16_e32 v28.l, v28.h
	v_mov_b16_e32 v41.l, v29.h
	v_ashrrev_i16 v41.h, 8, v29.l
	v_ashrrev_i16 v42.h, 8, v30.l
	v_bfe_i32 v43, v30, 0, 8
	v_mov_b16_e32 v30.l, v30.h
	v_ashrrev_i16 v40.h, 8, v29.h
	v_bfe_i32 v29, v29, 0, 8
	v_ashrrev_i16 v44.h, 8, v30.h
	v_bfe_i32 v45, v36, 0, 8
	v_bfe_i32 v28, v28, 0, 8
	v_mov_b16_e32 v37.l, v27.l
	v_bfe_i32 v27, v41, 0, 8
	v_bfe_i32 v30, v30, 0, 8
	v_mov_b16_e32 v46.h, v40.l
	v_mov_b16_e32 v38.l, v39.l
	v_mov_b16_e32 v42.l, v43.l
	v_mov_b16_e32 v41.l, v29.l
	v_mov_b16_e32 v46.l, v28.l
	v_mov_b16_e32 v36.l, v45.l
	v_mov_b16_e32 v44.l, v30.l
	v_mov_b16_e32 v40.l, v27.l
	v_lshrrev_b32_e32 v27, 24, v23
	v_lshrrev_b16 v28.h, 8, v23.l
	v_lshrrev_b16 v29.h, 8, v24.l
	v_lshrrev_b32_e32 v30, 24, v24
	v_lshrrev_b32_e32 v39, 24, v25
	v_lshrrev_b16 v43.h, 8, v25.l
	v_lshrrev_b16 v45.h, 8, v26.l
	v_and_b16 v28.l, 0xff, v23.l
	v_and_b16 v29.l, 0xff, v24.l
	v_and_b16 v43.l, 0xff, v25.l
	v_and_b16 v45.l, 0xff, v26.l
	v_and_b16 v25.l, 0xff, v26.h
	v_lshrrev_b32_e32 v26, 24, v32
	v_and_b16 v23.l, 0xff, v24.h
	v_and_b16 v24.l, 0xff, v25.h
	v_and_b16 v52.l, 0xff, v32.h
	v_and_b16 v31.l, 0xff, v31.h
	v_mov_b16_e32 v23.h, v30.l
	v_pk_lshrrev_b16 v29, s1, v29 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v28, s1, v28 op_sel_hi:[0,1]
	v_mov_b16_e32 v48.h, v27.l
	v_mov_b16_e32 v25.h, v47.l
	v_pk_lshrrev_b16 v27, s1, v45 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v30, s1, v43 op_sel_hi:[0,1]
	v_mov_b16_e32 v24.h, v39.l
	v_mov_b16_e32 v31.h, v51.l
	v_pk_lshrrev_b16 v32, s16, v50 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v39, s16, v49 op_sel_hi:[0,1]
	v_mov_b16_e32 v52.h, v26.l
	v_lshrrev_b32_e32 v26, 24, v34
	v_lshrrev_b16 v43.h, 8, v34.l
	v_lshrrev_b16 v45.h, 8, v33.l
	v_lshrrev_b32_e32 v47, 24, v33
	v_and_b16 v43.l, 0xff, v34.l
	v_and_b16 v45.l, 0xff, v33.l
	v_and_b16 v49.l, 0xff, v34.h
	v_and_b16 v33.l, 0xff, v33.h
	v_pk_lshrrev_b16 v34, s1, v23 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v48, s1, v48 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v28, 4, v28 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v29, 4, v29 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v50, s1, v25 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v51, s1, v24 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v30, 4, v30 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v53, 4, v27 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v31, s16, v31 op_sel_hi:[0,1]
	v_and_b16 v23.l, v39.h, 15
	v_and_b16 v23.h, v39.l, 15
	v_and_b16 v24.l, v32.h, 15
	v_and_b16 v24.h, v32.l, 15
	v_mov_b16_e32 v33.h, v47.l
	v_pk_lshrrev_b16 v39, s16, v45 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v32, s16, v43 op_sel_hi:[0,1]
	v_mov_b16_e32 v49.h, v26.l
	v_pk_lshrrev_b16 v52, s16, v52 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v43, 4, v48 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v34, 4, v34 op_sel_hi:[0,1]
	v_and_b16 v25.l, v29.h, 48
	v_and_b16 v25.h, v29.l, 48
	v_and_b16 v26.l, v28.h, 48
	v_and_b16 v26.h, v28.l, 48
	v_pk_lshlrev_b16 v45, 4, v51 op_sel_hi:[0,1]
	v_pk_lshlrev_b16 v47, 4, v50 op_sel_hi:[0,1]
	v_and_b16 v27.l, v53.h, 48
	v_and_b16 v27.h, v53.l, 48
	v_and_b16 v28.l, v30.h, 48
	v_and_b16 v28.h, v30.l, 48
	v_and_b16 v30.l, v31.h, 15
	v_and_b16 v30.h, v31.l, 15
	v_pk_lshrrev_b16 v48, s16, v33 op_sel_hi:[0,1]
	v_pk_lshrrev_b16 v49, s16, v49 op_sel_hi:[0,1]
	v_and_b16 v31.l, v32.h, 15
	v_and_b16 v31.h, v32.l, 15
	v_and_b16 v32.l, v39.h, 15
	v_and_b16 v32.h, v39.l, 15
	v_and_b16 v29.l, v52.h, 15
	v_and_b16 v29.h, v52.l, 15
	v_and_b16 v33.l, v34.h, 48
	v_and_b16 v33.h, v34.l, 48
	v_and_b16 v34.l, v43.h, 48
	v_and_b16 v34.h, v43.l, 48
	v_or_b16 v39.l, v26.h, v24.h
	v_or_b16 v39.h, v26.l, v24.l
	v_or_b16 v43.l, v25.h, v23.h
	v_or_b16 v43.h, v25.l, v23.l
	v_and_b16 v23.l, v47.h, 48
	v_and_b16 v23.h, v47.l, 48
	v_and_b16 v24.l, v45.h, 48
	v_and_b16 v24.h, v45.l, 48
	v_and_b16 v25.l, v49.h, 15
	v_and_b16 v25.h, v49.l, 15
	v_and_b16 v26.l, v48.h, 15
	v_and_b16 v26.h, v48.l, 15
	v_or_b16 v45.l, v28.h, v32.h
	v_or_b16 v45.h, v28.l, v32.l
	v_or_b16 v28.l, v27.h, v31.h
	v_or_b16 v28.h, v27.l, v31.l
	v_or_b16 v32.l, v33.h, v29.h
	v_or_b16 v32.h, v33.l, v29.l
	v_or_b16 v29.l, v24.h, v26.h
	v_or_b16 v29.h, v24.l, v26.l
	v_pk_sub_u16 v26, v28, 32 op_sel_hi:[1,0]
	v_or_b16 v28.l, v23.h, v25.h
	v_or_b16 v28.h, v23.l, v25.l
	v_or_b16 v27.l, v34.h, v30.h
	v_or_b16 v27.h, v34.l, v30.l
	v_pk_sub_u16 v25, v32, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v30, v39, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v28, v28, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v31, v43, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v24, v45, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v23, v27, 32 op_sel_hi:[1,0]
	v_pk_sub_u16 v29, v29, 32 op_sel_hi:[1,0]
	v_pk_mul_lo_u16 v25, v25, v46
	v_pk_mul_lo_u16 v28, v28, v44
	v_pk_mul_lo_u16 v27, v31, v38
	v_pk_mul_lo_u16 v30, v30, v37
	v_pk_mul_lo_u16 v26, v26, v42
	v_pk_mul_lo_u16 v24, v24, v41
	v_pk_mul_lo_u16 v23, v23, v36
	v_pk_mul_lo_u16 v29, v29, v40
	v_ashrrev_i32_e32 v37, 16, v25
	v_ashrrev_i32_e32 v38, 16, v28
	v_bfe_i32 v31, v30, 0, 16
	v_bfe_i32 v32, v27, 0, 16
	v_ashrrev_i32_e32 v27, 16, v27
	v_ashrrev_i32_e32 v30, 16, v30
	v_bfe_i32 v33, v24, 0, 16
	v_bfe_i32 v34, v26, 0, 16
	v_ashrrev_i32_e32 v26, 16, v26
	v_ashrrev_i32_e32 v24, 16, v24
	v_ashrrev_i32_e32 v36, 16, v23
	v_bfe_i32 v25, v25, 0, 16
	v_ashrrev_i32_e32 v39, 16, v29
	v_bfe_i32 v28, v28, 0, 16
	v_add_nc_u32_e32 v37, v37, v38
	v_bfe_i32 v23, v23, 0, 16
	v_bfe_i32 v29, v29, 0, 16
	v_add_nc_u32_e32 v24, v30, v24
	v_add_nc_u32_e32 v26, v27, v26
	v_add_nc_u32_e32 v27, v32, v34
	v_add_nc_u32_e32 v25, v25, v28
	v_add3_u32 v28, v36, v39, v37
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_add3_u32 v27, v31, v33, v27
	v_add3_u32 v23, v23, v29, v25
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add3_u32 v24, v24, v26, v28
	v_add3_u32 v23, v27, v23, v24
	s_waitcnt vmcnt(0)
	s_delay_alu instid0(VALU_DEP_1)
	v_mad_i32_i24 v22, v23, v35, v22
	s_cbranch_scc1 .LBB2_6
; %bb.7:                                ;   in Loop: Header=BB2_5 Depth=2
	v_mad_u64_u32 v[8:9], null, v21, s8, s[10:11]
	v_add_co_u32 v4, s2, 0x1a40, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_add_co_ci_u32_e64 v5, null, 0, v5, s2
	v_add_nc_u32_e32 v20, s9, v20
	v_mad_u64_u32 v[23:24], null, 0x130, v8, s[12:13]
	v_cvt_f32_i32_e32 v8, v22
	global_load_d16_b16 v6, v[6:7], off offset:208
	global_load_b32 v7, v[23:24], off offset:288
	s_waitcnt vmcnt(1)
	v_cvt_f32_f16_e32 v6, v6.l
	s_waitcnt vmcnt(0)
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_mul_f32 v6, v7, v6 :: v_dual_add_nc_u32 v21, 32, v21
	v_cmp_le_i32_e64 s1, s11, v21
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
	v_fmac_f32_e32 v19, v6, v8
	s_or_b32 s15, s1, s15
	s_and_not1_b32 exec_lo, exec_lo, s15
	s_cbranch_execnz .LBB2_5
; %bb.8:                                ;   in Loop: Header=BB2_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s15
.LBB2_9:                                ;   in Loop: Header=BB2_3 Depth=1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s14
	ds_bpermute_b32 v4, v11, v19
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v4, v19, v4
	ds_bpermute_b32 v5, v12, v4
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v4, v4, v5
	ds_bpermute_b32 v5, v13, v4
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v4, v4, v5
	ds_bpermute_b32 v5, v14, v4
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v4, v4, v5
	ds_bpermute_b32 v5, v15, v4
	s_and_saveexec_b32 s2, vcc_lo
	s_cbranch_execz .LBB2_2
; %bb.10:                               ;   in Loop: Header=BB2_3 Depth=1
	s_mul_i32 s1, s10, s6
	s_mul_hi_u32 s3, s10, s7
	s_mul_i32 s4, s10, s7
	s_add_i32 s5, s3, s1
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v6, v4, v5
	s_lshl_b64 s[4:5], s[4:5], 2
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v4, s1, v16, s4
	v_add_co_ci_u32_e64 v5, null, s5, v17, s1
	global_store_b32 v[4:5], v6, off
	s_branch .LBB2_2
.LBB2_11:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 54
		.amdhsa_next_free_sgpr 21
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_inst_pref_size 19
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end2:
	.size	_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end2-_ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 54
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 21
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 2308
; TotalNumSgprs: 23
; NumVgprs: 54
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 6
; NumSGPRsForWavesPerEU: 23
; NumVGPRsForWavesPerEU: 54
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.text._ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
	.protected	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE ; -- Begin function _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.globl	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
	.p2align	8
	.type	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,@function
_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE: ; @_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
; %bb.0:
	s_load_b64 s[2:3], s[0:1], 0x18
	v_lshrrev_b32_e32 v1, 5, v0
	s_mov_b32 s6, 0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_lshl_or_b32 v1, s15, 2, v1
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_i32_e32 vcc_lo, s3, v1
	s_cmp_gt_i32 s2, 0
	s_cselect_b32 s4, -1, 0
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_and_b32 s4, vcc_lo, s4
	s_and_saveexec_b32 s5, s4
	s_cbranch_execz .LBB3_9
; %bb.1:
	s_load_b32 s7, s[0:1], 0x20
	v_and_b32_e32 v10, 31, v0
	s_clause 0x1
	s_load_b128 s[12:15], s[0:1], 0x0
	s_load_b64 s[4:5], s[0:1], 0x10
	v_mbcnt_lo_u32_b32 v2, -1, 0
	s_ashr_i32 s8, s3, 31
	s_mul_i32 s9, s2, 0x2600
	v_mul_hi_u32_u24_e32 v8, 0xd2, v10
	v_mul_u32_u24_e32 v7, 0xd2, v10
	v_lshlrev_b32_e32 v0, 2, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_mul_lo_u32 v18, s2, v10
	v_cmp_eq_u32_e64 s0, 0, v10
	s_delay_alu instid0(VALU_DEP_4)
	v_xor_b32_e32 v11, 64, v0
	v_xor_b32_e32 v12, 32, v0
	v_xor_b32_e32 v13, 16, v0
	v_xor_b32_e32 v14, 8, v0
	v_xor_b32_e32 v15, 4, v0
	s_waitcnt lgkmcnt(0)
	v_mad_i64_i32 v[5:6], null, v1, s7, 0
	v_lshlrev_b64 v[0:1], 2, v[1:2]
	v_cmp_gt_i32_e32 vcc_lo, s7, v10
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_add_co_u32 v16, s1, s12, v0
	v_mad_u64_u32 v[3:4], null, 0xd2, v5, v[7:8]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_co_ci_u32_e64 v17, null, s13, v1, s1
	v_mad_u64_u32 v[7:8], null, 0xd2, v6, v[4:5]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v0, s1, s14, v3
	v_add_co_ci_u32_e64 v1, null, s15, v7, s1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v4, s1, 0x68, v0
	v_add_co_ci_u32_e64 v5, null, 0, v1, s1
	s_lshl_b32 s1, s2, 5
	s_delay_alu instid0(SALU_CYCLE_1)
	s_mul_hi_u32 s10, s1, 0x130
	s_branch .LBB3_3
.LBB3_2:                                ;   in Loop: Header=BB3_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s11
	v_add_nc_u32_e32 v18, 1, v18
	s_add_i32 s6, s6, 1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_cmp_lg_u32 s6, s2
	s_cbranch_scc0 .LBB3_9
.LBB3_3:                                ; =>This Loop Header: Depth=1
                                        ;     Child Loop BB3_5 Depth 2
	v_mov_b32_e32 v19, 0
	s_and_saveexec_b32 s11, vcc_lo
	s_cbranch_execz .LBB3_7
; %bb.4:                                ;   in Loop: Header=BB3_3 Depth=1
	v_mad_u64_u32 v[6:7], null, 0x130, v18, s[4:5]
	v_dual_mov_b32 v9, v5 :: v_dual_mov_b32 v20, v10
	v_dual_mov_b32 v19, 0 :: v_dual_mov_b32 v8, v4
	s_mov_b32 s12, 0
.LBB3_5:                                ;   Parent Loop BB3_3 Depth=1
                                        ; =>  This Inner Loop Header: Depth=2
	global_load_d16_b16 v0, v[8:9], off offset:104
	global_load_b32 v21, v[6:7], off offset:288
	v_add_nc_u32_e32 v23, 24, v8
	v_add_nc_u32_e32 v20, 32, v20
	s_waitcnt vmcnt(1)
	v_cvt_f32_f16_e32 v0, v0.l
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v22, 0x3e800000, v0
	v_add_nc_u32_e32 v2, 0xffffff98, v8
	v_and_b32_e32 v0, 2, v2
	v_lshlrev_b32_e32 v24, 3, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_sub_co_u32 v0, s1, 0, v0
	s_waitcnt lgkmcnt(0)
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s1
	v_add_co_u32 v0, s1, v8, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, null, v9, v1, s1
	s_clause 0x1
	global_load_b32 v25, v[0:1], off offset:-88
	global_load_b128 v[0:3], v[0:1], off offset:-104
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v27, v2, v1, v24.l
	v_alignbit_b32 v28, v3, v2, v24.l
	v_add_nc_u32_e32 v2, 0xffffffb8, v8
	v_alignbit_b32 v26, v1, v0, v24.l
	v_alignbit_b32 v24, v25, v3, v24.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v0, 2, v2
	v_lshlrev_b32_e32 v25, 3, v2
	v_sub_co_u32 v0, s1, 0, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s1
	v_add_co_u32 v0, s1, v8, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, null, v9, v1, s1
	s_clause 0x1
	global_load_b32 v29, v[0:1], off offset:-56
	global_load_b128 v[0:3], v[0:1], off offset:-72
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v30, v1, v0, v25.l
	v_and_b32_e32 v0, 2, v23
	v_alignbit_b32 v31, v2, v1, v25.l
	v_alignbit_b32 v32, v3, v2, v25.l
	v_alignbit_b32 v25, v29, v3, v25.l
	v_lshlrev_b32_e32 v23, 3, v23
	v_sub_co_u32 v0, s1, 0, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v1, null, 0, 0, s1
	v_add_co_u32 v0, s1, v8, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, null, v9, v1, s1
	s_clause 0x1
	global_load_b32 v29, v[0:1], off offset:40
	global_load_b128 v[0:3], v[0:1], off offset:24
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v0, v1, v0, v23.l
	v_alignbit_b32 v1, v2, v1, v23.l
	v_alignbit_b32 v2, v3, v2, v23.l
	v_alignbit_b32 v3, v29, v3, v23.l
	v_lshlrev_b32_e32 v23, 2, v26
	v_xor_b32_e32 v0, 0xaaaaaaaa, v0
	v_xor_b32_e32 v1, 0xaaaaaaaa, v1
	v_xor_b32_e32 v2, 0xaaaaaaaa, v2
	v_xor_b32_e32 v3, 0xaaaaaaaa, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	v_lshlrev_b32_e32 v29, 6, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v51, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v27
	v_lshlrev_b32_e32 v29, 6, v1
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v52, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v28
	v_lshlrev_b32_e32 v29, 6, v2
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v53, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v24
	v_lshlrev_b32_e32 v29, 6, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v54, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v30
	v_lshlrev_b32_e32 v29, 4, v0
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v55, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v31
	v_lshlrev_b32_e32 v29, 4, v1
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v56, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v32
	v_lshlrev_b32_e32 v29, 4, v2
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v57, 0xc0c0c0c0, v29, v23
	v_lshlrev_b32_e32 v23, 2, v25
	v_lshlrev_b32_e32 v29, 4, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v58, 0xc0c0c0c0, v29, v23
	v_lshrrev_b32_e32 v23, 2, v26
	v_lshlrev_b32_e32 v26, 2, v0
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v59, 0xc0c0c0c0, v26, v23
	v_lshrrev_b32_e32 v23, 2, v27
	v_lshlrev_b32_e32 v26, 2, v1
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v60, 0xc0c0c0c0, v26, v23
	v_lshrrev_b32_e32 v23, 2, v28
	v_lshlrev_b32_e32 v26, 2, v2
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v61, 0xc0c0c0c0, v26, v23
	v_lshrrev_b32_e32 v23, 2, v24
	v_lshlrev_b32_e32 v24, 2, v3
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v62, 0xc0c0c0c0, v24, v23
	v_lshrrev_b32_e32 v23, 2, v30
	v_and_b32_e32 v23, 0x3c3c3c3c, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v63, 0xc0c0c0c0, v0, v23
	v_lshrrev_b32_e32 v0, 2, v31
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v64, 0xc0c0c0c0, v1, v0
	v_lshrrev_b32_e32 v0, 2, v32
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v65, 0xc0c0c0c0, v2, v0
	v_lshrrev_b32_e32 v0, 2, v25
	v_and_b32_e32 v0, 0x3c3c3c3c, v0
	s_delay_alu instid0(VALU_DEP_1)
	v_and_or_b32 v66, 0xc0c0c0c0, v3, v0
	s_clause 0x7
	global_load_b128 v[0:3], v[6:7], off offset:48
	global_load_b128 v[23:26], v[6:7], off offset:16
	global_load_b128 v[27:30], v[6:7], off offset:32
	global_load_b128 v[31:34], v[6:7], off
	global_load_b128 v[35:38], v[6:7], off offset:112
	global_load_b128 v[39:42], v[6:7], off offset:80
	global_load_b128 v[43:46], v[6:7], off offset:96
	global_load_b128 v[47:50], v[6:7], off offset:64
	s_waitcnt vmcnt(5)
	v_dot4_i32_iu8 v27, v55, v27, 0 neg_lo:[1,1,0]
	s_waitcnt vmcnt(4)
	v_dot4_i32_iu8 v31, v51, v31, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v27, v56, v28, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v31, v52, v32, v31 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v27, v57, v29, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v31, v53, v33, v31 neg_lo:[1,1,0]
	v_add_nc_u32_e32 v29, 0xffffffa8, v8
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_3) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v32, v58, v30, v27 neg_lo:[1,1,0]
	s_waitcnt vmcnt(0)
	v_dot4_i32_iu8 v27, v59, v47, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v31, v54, v34, v31 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v27, v60, v48, v27 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v27, v61, v49, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v33, v62, v50, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v27, v63, v43, 0 neg_lo:[1,1,0]
	v_lshlrev_b32_e32 v43, 3, v29
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v27, v64, v44, v27 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v27, v65, v45, v27 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v34, v66, v46, v27 neg_lo:[1,1,0]
	v_and_b32_e32 v27, 2, v29
	v_sub_co_u32 v27, s1, 0, v27
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v28, null, 0, 0, s1
	v_add_co_u32 v27, s1, v8, v27
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v28, null, v9, v28, s1
	s_clause 0x1
	global_load_b32 v44, v[27:28], off offset:-72
	global_load_b128 v[27:30], v[27:28], off offset:-88
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v46, v29, v28, v43.l
	v_alignbit_b32 v47, v30, v29, v43.l
	v_subrev_nc_u32_e32 v29, 56, v8
	v_alignbit_b32 v45, v28, v27, v43.l
	v_alignbit_b32 v43, v44, v30, v43.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v27, 2, v29
	v_lshlrev_b32_e32 v44, 3, v29
	v_sub_co_u32 v27, s1, 0, v27
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v28, null, 0, 0, s1
	v_add_co_u32 v27, s1, v8, v27
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v28, null, v9, v28, s1
	s_clause 0x1
	global_load_b32 v48, v[27:28], off offset:-40
	global_load_b128 v[27:30], v[27:28], off offset:-56
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v50, v29, v28, v44.l
	v_alignbit_b32 v51, v30, v29, v44.l
	v_add_nc_u32_e32 v29, 40, v8
	v_alignbit_b32 v49, v28, v27, v44.l
	v_alignbit_b32 v44, v48, v30, v44.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v27, 2, v29
	v_lshlrev_b32_e32 v48, 3, v29
	v_sub_co_u32 v27, s1, 0, v27
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v28, null, 0, 0, s1
	v_add_co_u32 v27, s1, v8, v27
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v28, null, v9, v28, s1
	s_clause 0x1
	global_load_b32 v52, v[27:28], off offset:56
	global_load_b128 v[27:30], v[27:28], off offset:40
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v27, v28, v27, v48.l
	v_alignbit_b32 v28, v29, v28, v48.l
	v_alignbit_b32 v29, v30, v29, v48.l
	v_alignbit_b32 v30, v52, v30, v48.l
	v_lshlrev_b32_e32 v48, 2, v45
	v_xor_b32_e32 v27, 0xaaaaaaaa, v27
	v_xor_b32_e32 v28, 0xaaaaaaaa, v28
	v_xor_b32_e32 v29, 0xaaaaaaaa, v29
	v_xor_b32_e32 v30, 0xaaaaaaaa, v30
	v_and_b32_e32 v48, 0x3c3c3c3c, v48
	v_lshlrev_b32_e32 v52, 6, v27
	v_lshlrev_b32_e32 v53, 6, v28
	v_lshlrev_b32_e32 v54, 6, v29
	v_lshlrev_b32_e32 v55, 6, v30
	v_lshlrev_b32_e32 v56, 4, v27
	v_and_or_b32 v48, 0xc0c0c0c0, v52, v48
	v_lshlrev_b32_e32 v52, 2, v46
	v_lshlrev_b32_e32 v57, 4, v28
	v_lshlrev_b32_e32 v58, 4, v29
	v_lshlrev_b32_e32 v59, 4, v30
	v_lshrrev_b32_e32 v45, 2, v45
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_dot4_i32_iu8 v23, v48, v23, 0 neg_lo:[1,1,0]
	v_lshrrev_b32_e32 v46, 2, v46
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v45, 0x3c3c3c3c, v45
	v_and_or_b32 v52, 0xc0c0c0c0, v53, v52
	v_lshlrev_b32_e32 v53, 2, v47
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_b32_e32 v46, 0x3c3c3c3c, v46
	v_lshrrev_b32_e32 v47, 2, v47
	v_dot4_i32_iu8 v23, v52, v24, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v53, 0x3c3c3c3c, v53
	v_and_b32_e32 v47, 0x3c3c3c3c, v47
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_and_or_b32 v53, 0xc0c0c0c0, v54, v53
	v_lshlrev_b32_e32 v54, 2, v43
	v_lshrrev_b32_e32 v43, 2, v43
	v_dot4_i32_iu8 v23, v53, v25, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v54, 0x3c3c3c3c, v54
	v_and_b32_e32 v43, 0x3c3c3c3c, v43
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_and_or_b32 v54, 0xc0c0c0c0, v55, v54
	v_lshlrev_b32_e32 v55, 2, v49
	v_lshrrev_b32_e32 v49, 2, v49
	v_dot4_i32_iu8 v23, v54, v26, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v55, 0x3c3c3c3c, v55
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_or_b32 v55, 0xc0c0c0c0, v56, v55
	v_lshlrev_b32_e32 v56, 2, v50
	v_dot4_i32_iu8 v0, v55, v0, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v56, 0x3c3c3c3c, v56
	v_and_or_b32 v56, 0xc0c0c0c0, v57, v56
	v_lshlrev_b32_e32 v57, 2, v51
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v0, v56, v1, v0 neg_lo:[1,1,0]
	v_and_b32_e32 v57, 0x3c3c3c3c, v57
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_and_or_b32 v57, 0xc0c0c0c0, v58, v57
	v_lshlrev_b32_e32 v58, 2, v44
	v_lshrrev_b32_e32 v44, 2, v44
	v_dot4_i32_iu8 v0, v57, v2, v0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v58, 0x3c3c3c3c, v58
	v_and_b32_e32 v44, 0x3c3c3c3c, v44
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_4)
	v_and_or_b32 v58, 0xc0c0c0c0, v59, v58
	v_lshlrev_b32_e32 v59, 2, v27
	v_and_or_b32 v27, 0xc0c0c0c0, v27, v49
	v_lshrrev_b32_e32 v49, 2, v50
	v_dot4_i32_iu8 v26, v58, v3, v0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_or_b32 v45, 0xc0c0c0c0, v59, v45
	v_lshlrev_b32_e32 v59, 2, v28
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v0, v45, v39, 0 neg_lo:[1,1,0]
	v_and_or_b32 v46, 0xc0c0c0c0, v59, v46
	v_lshlrev_b32_e32 v59, 2, v29
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_or_b32 v28, 0xc0c0c0c0, v28, v49
	v_lshrrev_b32_e32 v49, 2, v51
	v_dot4_i32_iu8 v0, v46, v40, v0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_or_b32 v47, 0xc0c0c0c0, v59, v47
	v_lshlrev_b32_e32 v59, 2, v30
	v_and_b32_e32 v49, 0x3c3c3c3c, v49
	v_and_or_b32 v30, 0xc0c0c0c0, v30, v44
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v0, v47, v41, v0 neg_lo:[1,1,0]
	v_and_or_b32 v43, 0xc0c0c0c0, v59, v43
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_or_b32 v29, 0xc0c0c0c0, v29, v49
	v_dot4_i32_iu8 v39, v43, v42, v0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v0, v27, v35, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dot4_i32_iu8 v0, v28, v36, v0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v0, v29, v37, v0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1)
	v_dot4_i32_iu8 v27, v30, v38, v0 neg_lo:[1,1,0]
	global_load_b128 v[0:3], v[8:9], off offset:88
	s_waitcnt vmcnt(0)
	v_bfe_i32 v24, v0, 0, 8
	v_bfe_i32 v25, v0, 8, 8
	v_bfe_i32 v30, v1, 8, 8
	v_bfe_i32 v35, v1, 0, 8
	v_ashrrev_i32_e32 v36, 24, v1
	v_bfe_i32 v37, v1, 16, 8
	v_mul_lo_u32 v1, v31, v24
	v_ashrrev_i32_e32 v28, 24, v0
	v_bfe_i32 v29, v0, 16, 8
	v_mul_lo_u32 v0, v23, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mad_u64_u32 v[23:24], null, v32, v29, v[1:2]
	v_mad_u64_u32 v[24:25], null, v26, v28, v[0:1]
	v_mul_lo_u32 v0, v33, v35
	v_mul_lo_u32 v25, v34, v37
	v_mul_lo_u32 v1, v39, v30
	v_mul_lo_u32 v26, v27, v36
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add3_u32 v0, v23, v0, v25
	v_add3_u32 v1, v24, v1, v26
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_cvt_f32_i32_e32 v0, v0
	v_cvt_f32_i32_e32 v1, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mul_f32_e32 v0, v22, v0
	v_mul_f32_e32 v1, v22, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fma_f32 v0, v21, v0, 0
	v_fmac_f32_e32 v0, v21, v1
	v_subrev_nc_u32_e32 v1, 40, v8
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v23, 2, v1
	v_lshlrev_b32_e32 v1, 3, v1
	v_sub_co_u32 v23, s1, 0, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v24, null, 0, 0, s1
	v_add_co_u32 v23, s1, v8, v23
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v24, null, v9, v24, s1
	s_clause 0x1
	global_load_b32 v27, v[23:24], off offset:-24
	global_load_b128 v[23:26], v[23:24], off offset:-40
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v29, v25, v24, v1.l
	v_alignbit_b32 v30, v26, v25, v1.l
	v_add_nc_u32_e32 v25, -8, v8
	v_alignbit_b32 v28, v24, v23, v1.l
	v_alignbit_b32 v1, v27, v26, v1.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v23, 2, v25
	v_lshlrev_b32_e32 v27, 3, v25
	v_sub_co_u32 v23, s1, 0, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v24, null, 0, 0, s1
	v_add_co_u32 v23, s1, v8, v23
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v24, null, v9, v24, s1
	s_clause 0x1
	global_load_b32 v31, v[23:24], off offset:8
	global_load_b128 v[23:26], v[23:24], off offset:-8
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v33, v25, v24, v27.l
	v_alignbit_b32 v34, v26, v25, v27.l
	v_add_nc_u32_e32 v25, 56, v8
	v_alignbit_b32 v32, v24, v23, v27.l
	v_alignbit_b32 v27, v31, v26, v27.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v23, 2, v25
	v_lshlrev_b32_e32 v31, 3, v25
	v_sub_co_u32 v23, s1, 0, v23
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v24, null, 0, 0, s1
	v_add_co_u32 v23, s1, v8, v23
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v24, null, v9, v24, s1
	s_clause 0x1
	global_load_b32 v35, v[23:24], off offset:72
	global_load_b128 v[23:26], v[23:24], off offset:56
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v23, v24, v23, v31.l
	v_alignbit_b32 v24, v25, v24, v31.l
	v_alignbit_b32 v25, v26, v25, v31.l
	v_alignbit_b32 v26, v35, v26, v31.l
	v_lshlrev_b32_e32 v31, 2, v28
	v_xor_b32_e32 v23, 0xaaaaaaaa, v23
	v_xor_b32_e32 v24, 0xaaaaaaaa, v24
	v_xor_b32_e32 v25, 0xaaaaaaaa, v25
	v_xor_b32_e32 v26, 0xaaaaaaaa, v26
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_lshlrev_b32_e32 v35, 6, v23
	v_lshrrev_b32_e32 v28, 2, v28
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_4)
	v_and_or_b32 v58, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v29
	v_lshlrev_b32_e32 v35, 6, v24
	v_and_b32_e32 v28, 0x3c3c3c3c, v28
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_and_or_b32 v59, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v30
	v_lshlrev_b32_e32 v35, 6, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_and_or_b32 v60, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v1
	v_lshlrev_b32_e32 v35, 6, v26
	v_lshrrev_b32_e32 v1, 2, v1
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v61, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v32
	v_lshlrev_b32_e32 v35, 4, v23
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v62, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v33
	v_lshlrev_b32_e32 v35, 4, v24
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v63, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v34
	v_lshlrev_b32_e32 v35, 4, v25
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_and_or_b32 v64, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v27
	v_lshlrev_b32_e32 v35, 4, v26
	v_and_b32_e32 v31, 0x3c3c3c3c, v31
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v65, 0xc0c0c0c0, v35, v31
	v_lshlrev_b32_e32 v31, 2, v23
	v_and_or_b32 v66, 0xc0c0c0c0, v31, v28
	v_lshrrev_b32_e32 v28, 2, v29
	v_lshlrev_b32_e32 v29, 2, v24
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v28, 0x3c3c3c3c, v28
	v_and_or_b32 v67, 0xc0c0c0c0, v29, v28
	v_lshrrev_b32_e32 v28, 2, v30
	v_lshlrev_b32_e32 v29, 2, v25
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_and_b32_e32 v28, 0x3c3c3c3c, v28
	v_and_or_b32 v68, 0xc0c0c0c0, v29, v28
	v_lshlrev_b32_e32 v28, 2, v26
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v69, 0xc0c0c0c0, v28, v1
	v_lshrrev_b32_e32 v1, 2, v32
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v70, 0xc0c0c0c0, v23, v1
	v_lshrrev_b32_e32 v1, 2, v33
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v71, 0xc0c0c0c0, v24, v1
	v_lshrrev_b32_e32 v1, 2, v34
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_or_b32 v25, 0xc0c0c0c0, v25, v1
	v_lshrrev_b32_e32 v1, 2, v27
	v_and_b32_e32 v1, 0x3c3c3c3c, v1
	s_delay_alu instid0(VALU_DEP_1)
	v_and_or_b32 v72, 0xc0c0c0c0, v26, v1
	s_clause 0x7
	global_load_b128 v[26:29], v[6:7], off offset:176
	global_load_b128 v[30:33], v[6:7], off offset:144
	global_load_b128 v[34:37], v[6:7], off offset:160
	global_load_b128 v[38:41], v[6:7], off offset:128
	global_load_b128 v[42:45], v[6:7], off offset:240
	global_load_b128 v[46:49], v[6:7], off offset:208
	global_load_b128 v[50:53], v[6:7], off offset:224
	global_load_b128 v[54:57], v[6:7], off offset:192
	s_waitcnt vmcnt(5)
	v_dot4_i32_iu8 v23, v62, v34, 0 neg_lo:[1,1,0]
	s_waitcnt vmcnt(4)
	v_dot4_i32_iu8 v1, v58, v38, 0 neg_lo:[1,1,0]
	s_waitcnt vmcnt(1)
	v_dot4_i32_iu8 v34, v70, v50, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v23, v63, v35, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v1, v59, v39, v1 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v34, v71, v51, v34 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v23, v64, v36, v23 neg_lo:[1,1,0]
	v_subrev_nc_u32_e32 v36, 24, v8
	v_dot4_i32_iu8 v1, v60, v40, v1 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v25, v25, v52, v34 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v24, v65, v37, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4)
	v_and_b32_e32 v34, 2, v36
	v_lshlrev_b32_e32 v38, 3, v36
	v_dot4_i32_iu8 v1, v61, v41, v1 neg_lo:[1,1,0]
	s_waitcnt vmcnt(0)
	v_dot4_i32_iu8 v23, v66, v54, 0 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v25, v72, v53, v25 neg_lo:[1,1,0]
	v_sub_co_u32 v34, s1, 0, v34
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_sub_co_ci_u32_e64 v35, null, 0, 0, s1
	v_dot4_i32_iu8 v23, v67, v55, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v34, s1, v8, v34
	v_add_co_ci_u32_e64 v35, null, v9, v35, s1
	s_clause 0x1
	global_load_b32 v39, v[34:35], off offset:-8
	global_load_b128 v[34:37], v[34:35], off offset:-24
	v_dot4_i32_iu8 v23, v68, v56, v23 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_1)
	v_dot4_i32_iu8 v23, v69, v57, v23 neg_lo:[1,1,0]
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v41, v36, v35, v38.l
	v_alignbit_b32 v50, v37, v36, v38.l
	v_add_nc_u32_e32 v36, 8, v8
	v_alignbit_b32 v40, v35, v34, v38.l
	v_alignbit_b32 v38, v39, v37, v38.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v34, 2, v36
	v_lshlrev_b32_e32 v39, 3, v36
	v_sub_co_u32 v34, s1, 0, v34
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v35, null, 0, 0, s1
	v_add_co_u32 v34, s1, v8, v34
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v35, null, v9, v35, s1
	s_clause 0x1
	global_load_b32 v51, v[34:35], off offset:24
	global_load_b128 v[34:37], v[34:35], off offset:8
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v53, v36, v35, v39.l
	v_alignbit_b32 v54, v37, v36, v39.l
	v_add_nc_u32_e32 v36, 0x48, v8
	v_alignbit_b32 v52, v35, v34, v39.l
	v_alignbit_b32 v39, v51, v37, v39.l
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v34, 2, v36
	v_lshlrev_b32_e32 v51, 3, v36
	v_sub_co_u32 v34, s1, 0, v34
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_co_ci_u32_e64 v35, null, 0, 0, s1
	v_add_co_u32 v34, s1, v8, v34
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e64 v35, null, v9, v35, s1
	s_clause 0x1
	global_load_b32 v55, v[34:35], off offset:88
	global_load_b128 v[34:37], v[34:35], off offset:72
	v_add_co_u32 v8, s1, 0x1a40, v8
	v_add_co_ci_u32_e64 v9, null, 0, v9, s1
	v_add_co_u32 v6, s1, v6, s9
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v7, null, s10, v7, s1
	v_cmp_le_i32_e64 s1, s7, v20
	s_or_b32 s12, s1, s12
	s_waitcnt vmcnt(0)
	v_alignbit_b32 v34, v35, v34, v51.l
	v_alignbit_b32 v35, v36, v35, v51.l
	v_alignbit_b32 v36, v37, v36, v51.l
	v_alignbit_b32 v37, v55, v37, v51.l
	v_lshlrev_b32_e32 v51, 2, v40
	v_xor_b32_e32 v34, 0xaaaaaaaa, v34
	v_xor_b32_e32 v35, 0xaaaaaaaa, v35
	v_xor_b32_e32 v36, 0xaaaaaaaa, v36
	v_xor_b32_e32 v37, 0xaaaaaaaa, v37
	v_and_b32_e32 v51, 0x3c3c3c3c, v51
	v_lshlrev_b32_e32 v55, 6, v34
	v_lshlrev_b32_e32 v56, 6, v35
	v_lshlrev_b32_e32 v57, 6, v36
	v_lshlrev_b32_e32 v58, 6, v37
	v_lshlrev_b32_e32 v59, 4, v34
	v_and_or_b32 v51, 0xc0c0c0c0, v55, v51
	v_lshlrev_b32_e32 v55, 2, v41
	v_lshlrev_b32_e32 v60, 4, v35
	v_lshlrev_b32_e32 v61, 4, v36
	v_lshlrev_b32_e32 v62, 4, v37
	v_lshrrev_b32_e32 v40, 2, v40
	v_and_b32_e32 v55, 0x3c3c3c3c, v55
	v_lshrrev_b32_e32 v41, 2, v41
	v_dot4_i32_iu8 v30, v51, v30, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_b32_e32 v40, 0x3c3c3c3c, v40
	v_and_or_b32 v55, 0xc0c0c0c0, v56, v55
	v_lshlrev_b32_e32 v56, 2, v50
	v_and_b32_e32 v41, 0x3c3c3c3c, v41
	v_lshrrev_b32_e32 v50, 2, v50
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v30, v55, v31, v30 neg_lo:[1,1,0]
	v_and_b32_e32 v56, 0x3c3c3c3c, v56
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v50, 0x3c3c3c3c, v50
	v_and_or_b32 v56, 0xc0c0c0c0, v57, v56
	v_lshlrev_b32_e32 v57, 2, v38
	v_lshrrev_b32_e32 v38, 2, v38
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v30, v56, v32, v30 neg_lo:[1,1,0]
	v_and_b32_e32 v57, 0x3c3c3c3c, v57
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_and_b32_e32 v38, 0x3c3c3c3c, v38
	v_and_or_b32 v57, 0xc0c0c0c0, v58, v57
	v_lshlrev_b32_e32 v58, 2, v52
	v_lshrrev_b32_e32 v52, 2, v52
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v30, v57, v33, v30 neg_lo:[1,1,0]
	v_and_b32_e32 v58, 0x3c3c3c3c, v58
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_ashrrev_i32_e32 v33, 24, v2
	v_and_or_b32 v58, 0xc0c0c0c0, v59, v58
	v_lshlrev_b32_e32 v59, 2, v53
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v26, v58, v26, 0 neg_lo:[1,1,0]
	v_and_b32_e32 v59, 0x3c3c3c3c, v59
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_or_b32 v59, 0xc0c0c0c0, v60, v59
	v_lshlrev_b32_e32 v60, 2, v54
	v_dot4_i32_iu8 v26, v59, v27, v26 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_and_b32_e32 v60, 0x3c3c3c3c, v60
	v_bfe_i32 v27, v2, 8, 8
	v_and_or_b32 v60, 0xc0c0c0c0, v61, v60
	v_lshlrev_b32_e32 v61, 2, v39
	v_lshrrev_b32_e32 v39, 2, v39
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v26, v60, v28, v26 neg_lo:[1,1,0]
	v_and_b32_e32 v61, 0x3c3c3c3c, v61
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_and_b32_e32 v39, 0x3c3c3c3c, v39
	v_bfe_i32 v28, v2, 16, 8
	v_and_or_b32 v61, 0xc0c0c0c0, v62, v61
	v_lshlrev_b32_e32 v62, 2, v34
	v_and_or_b32 v34, 0xc0c0c0c0, v34, v52
	v_lshrrev_b32_e32 v52, 2, v53
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v29, v61, v29, v26 neg_lo:[1,1,0]
	v_and_or_b32 v40, 0xc0c0c0c0, v62, v40
	v_lshlrev_b32_e32 v62, 2, v35
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_dot4_i32_iu8 v26, v40, v46, 0 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_or_b32 v41, 0xc0c0c0c0, v62, v41
	v_lshlrev_b32_e32 v62, 2, v36
	v_and_or_b32 v35, 0xc0c0c0c0, v35, v52
	v_lshrrev_b32_e32 v52, 2, v54
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_dot4_i32_iu8 v26, v41, v47, v26 neg_lo:[1,1,0]
	v_and_or_b32 v50, 0xc0c0c0c0, v62, v50
	v_lshlrev_b32_e32 v62, 2, v37
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_4)
	v_and_b32_e32 v52, 0x3c3c3c3c, v52
	v_and_or_b32 v37, 0xc0c0c0c0, v37, v39
	v_dot4_i32_iu8 v26, v50, v48, v26 neg_lo:[1,1,0]
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_and_or_b32 v38, 0xc0c0c0c0, v62, v38
	v_and_or_b32 v36, 0xc0c0c0c0, v36, v52
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
	v_dot4_i32_iu8 v31, v38, v49, v26 neg_lo:[1,1,0]
	v_dot4_i32_iu8 v26, v34, v42, 0 neg_lo:[1,1,0]
	v_bfe_i32 v34, v3, 8, 8
	v_dot4_i32_iu8 v26, v35, v43, v26 neg_lo:[1,1,0]
	v_bfe_i32 v35, v3, 0, 8
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_dot4_i32_iu8 v26, v36, v44, v26 neg_lo:[1,1,0]
	v_ashrrev_i32_e32 v36, 24, v3
	v_bfe_i32 v3, v3, 16, 8
	v_dot4_i32_iu8 v32, v37, v45, v26 neg_lo:[1,1,0]
	v_bfe_i32 v26, v2, 0, 8
	v_mul_lo_u32 v2, v30, v27
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_lo_u32 v1, v1, v26
	v_mad_u64_u32 v[26:27], null, v24, v28, v[1:2]
	v_mad_u64_u32 v[27:28], null, v29, v33, v[2:3]
	v_mul_lo_u32 v1, v23, v35
	v_mul_lo_u32 v3, v25, v3
	v_mul_lo_u32 v2, v31, v34
	v_mul_lo_u32 v23, v32, v36
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add3_u32 v1, v26, v1, v3
	v_add3_u32 v2, v27, v2, v23
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_cvt_f32_i32_e32 v1, v1
	v_cvt_f32_i32_e32 v2, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mul_f32_e32 v1, v22, v1
	v_mul_f32_e32 v2, v22, v2
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmac_f32_e32 v0, v21, v1
	v_fmac_f32_e32 v0, v21, v2
	s_delay_alu instid0(VALU_DEP_1)
	v_add_f32_e32 v19, v19, v0
	s_and_not1_b32 exec_lo, exec_lo, s12
	s_cbranch_execnz .LBB3_5
; %bb.6:                                ;   in Loop: Header=BB3_3 Depth=1
	s_or_b32 exec_lo, exec_lo, s12
.LBB3_7:                                ;   in Loop: Header=BB3_3 Depth=1
	s_delay_alu instid0(SALU_CYCLE_1)
	s_or_b32 exec_lo, exec_lo, s11
	ds_bpermute_b32 v0, v11, v19
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v19, v0
	ds_bpermute_b32 v1, v12, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v13, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v14, v0
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v0, v0, v1
	ds_bpermute_b32 v1, v15, v0
	s_and_saveexec_b32 s11, s0
	s_cbranch_execz .LBB3_2
; %bb.8:                                ;   in Loop: Header=BB3_3 Depth=1
	s_mul_i32 s1, s6, s8
	s_mul_hi_u32 s12, s6, s3
	s_waitcnt lgkmcnt(0)
	v_add_f32_e32 v2, v0, v1
	s_add_i32 s13, s12, s1
	s_mul_i32 s12, s6, s3
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_lshl_b64 s[12:13], s[12:13], 2
	v_add_co_u32 v0, s1, v16, s12
	s_delay_alu instid0(VALU_DEP_1)
	v_add_co_ci_u32_e64 v1, null, s13, v17, s1
	global_store_b32 v[0:1], v2, off
	s_branch .LBB3_2
.LBB3_9:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 36
		.amdhsa_user_sgpr_count 15
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 73
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_shared_vgpr_count 0
		.amdhsa_inst_pref_size 41
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.section	.text._ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,"axG",@progbits,_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE,comdat
.Lfunc_end3:
	.size	_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE, .Lfunc_end3-_ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
                                        ; -- End function
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_vgpr, 73
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_agpr, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.numbered_sgpr, 16
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.num_named_barrier, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.private_seg_size, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_vcc, 1
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.uses_flat_scratch, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_dyn_sized_stack, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_recursion, 0
	.set _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 5240
; TotalNumSgprs: 18
; NumVgprs: 73
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 9
; NumSGPRsForWavesPerEU: 18
; NumVGPRsForWavesPerEU: 73
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 15
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.section	.AMDGPU.csdata,"",@progbits
	.type	__hip_cuid_,@object             ; @__hip_cuid_
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0                               ; 0x0
	.size	__hip_cuid_, 1

	.ident	"clang version 22.1.8"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 128
    .name:           _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi0EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     140
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 128
    .name:           _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 112
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi2EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     256
    .vgpr_spill_count: 27
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 128
    .name:           _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     23
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi3EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     54
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           12
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 36
    .max_flat_workgroup_size: 128
    .name:           _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         _ZN2kq11KQuantGemmKIfLi4EEEvPT_PKvPKNS_8BlockQ8KENS_5ShapeE.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     73
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1100
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
